def project = new dev.benchgate.it.Project(binding.variables)

// Both sides share one core here, where that is possible. The fixture throws if it can tell.
project.passes('verify', '-Dbench.select=all', '-Dbench.schedule=adaptive').hasVerdicts(count: 'unchanged')

return true
