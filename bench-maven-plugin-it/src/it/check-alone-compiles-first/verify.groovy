def project = new dev.benchgate.it.Project(binding.variables)

project.firstBuild().hasVerdicts(pay: 'new')

// Stale classes would be identical to the baseline, and pass.
project.edit('Till', 'Thread.sleep(3)', 'throw new IllegalStateException("out of change")')
project.fails('bench:check').hasVerdicts(pay: 'failed').says('out of change')

return true
