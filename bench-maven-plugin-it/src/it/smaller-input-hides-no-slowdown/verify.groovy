def project = new dev.benchgate.it.Project(binding.variables)

// Together these leave the benchmark's score where it was.
project.edit('Till', 'items * 3L', 'items * 30L')
project.edit('TillBenchmarks', 'scan(10)', 'scan(1)')

project.fails('verify').hasVerdicts(scan: 'regressed').says('ran on the production code of both sides')

return true
