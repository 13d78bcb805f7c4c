def project = new dev.benchgate.it.Project(binding.variables)

project.firstBuild().says('No benchmarks to run in this module')
assert project.file('baselines').list() as Set == ['checkout', 'clock'] as Set
assert project.file('baselines/checkout/baseline.json').exists()

// The slowdown is in a sibling that was never installed.
project.edit('Till', 'sleep(3)', 'sleep(30)')
def build = project.fails('verify', '--fail-at-end')
build.module('checkout').hasVerdicts(pay: 'regressed')
build.module('clock').hasVerdicts(read: 'identical')

// A module that is built alone still finds its subfolder.
project.passes('verify', '-pl', 'clock').module('clock').hasVerdicts(read: 'identical')

return true
