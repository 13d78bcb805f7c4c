def project = new dev.benchgate.it.Project(binding.variables)

def stuck = project.file('target/stuck')
project.edit('StuckBenchmarks', 'STUCK = false', 'STUCK = true')

def maven = project.start('verify')
def forks = []
try {
  while (!stuck.exists()) {
    assert maven.alive
    sleep 100
  }
  forks = maven.descendants().toList()
  assert forks.size() == 2

  maven.destroyForcibly().waitFor()
  // An orphan that nobody reaps counts as alive, but has no command any more.
  def running = { forks.findAll { it.alive && it.info().command().present } }
  for (int tries = 0; running() && tries < 600; tries++) {
    sleep 100
  }
  assert running() == []
} finally {
  maven.destroyForcibly()
  forks*.destroyForcibly()
}

// The killed build has left neither a lock nor a broken baseline behind.
project.edit('StuckBenchmarks', 'STUCK = true', 'STUCK = false')
project.passes('verify').hasVerdicts(work: 'identical')

return true
