def project = new dev.benchgate.it.Project(binding.variables)

project.edit('PauseBenchmarks', 'sleep(3)', 'sleep(30)')

project.fails('verify').hasVerdicts(pause: 'regressed').says('The benchmark itself changed')

return true
