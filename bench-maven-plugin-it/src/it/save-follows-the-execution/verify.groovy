def project = new dev.benchgate.it.Project(binding.variables)

assert project.file('kept/baseline.json').exists()
assert !project.file('target/bench/baseline').exists()

project.passes('verify').hasVerdicts(scan: 'identical')

return true
