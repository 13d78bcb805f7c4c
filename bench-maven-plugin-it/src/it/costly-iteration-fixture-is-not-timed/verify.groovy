def project = new dev.benchgate.it.Project(binding.variables)

project.edit('Till', 'sleep(30)', 'sleep(200)')

def build = project.passes('verify', '-Dbench.schedule=adaptive').hasVerdicts(pay: 'unchanged')

// The turns grow with the fixture, which would otherwise take 95% of the build.
build.report('measurements.jsonl').eachLine { line ->
  assert new groovy.json.JsonSlurper().parseText(line).candidate.turns.last().askedNanos >= 400e6
}

return true
