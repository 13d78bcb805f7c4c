def project = new dev.benchgate.it.Project(binding.variables)

def build = project.firstBuild()

// A sleep of 10 ms may take longer on a busy machine, so only gross errors of scale are caught.
def modes = build.rows('time').findAll { it.benchmark.endsWith('.pause') }.collectEntries { [it.mode, it] }
assert modes.keySet() == ['thrpt', 'avgt', 'sample', 'ss'] as Set
assert modes.thrpt.unit == 'ops/ms' && modes.thrpt.candidateScore in { it > 0.001 && it < 0.2 }
modes.subMap('avgt', 'sample', 'ss').values().each {
  assert it.unit == 'ms/op' && it.candidateScore > 5 && it.candidateScore < 1000
}
assert build.time('batch').candidateScore in { it > 0.005 && it < 1 }

def counted = build.jmhResult('counted')
assert [counted.forks, counted.warmupIterations, counted.measurementIterations] == [3, 2, 4]
assert counted.measurementTime == '30 ms'
// What the forks really did: one warm-up fork and three measured, of six iterations each.
assert project.file('target/iterations').readLines().countBy { it }.values().toList() == [6] * 4

// The array's header and the harness add a little.
assert build.allocation('allocate').candidateScore in { it >= 10_000 && it < 11_000 }

return true
