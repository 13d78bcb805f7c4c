def project = new dev.benchgate.it.Project(binding.variables)

project.firstBuild().says('No benchmarks to run in this module')
assert project.file('baselines').list() as Set == ['checkout', 'clock'] as Set
assert project.file('baselines/checkout/baseline.json').exists()

// To bench:save the sibling was a folder, and now it is a jar.
project.passes('verify').module('checkout').hasVerdicts(pay: 'identical')

// The slowdown is in a sibling that was never installed.
project.edit('Till', 'sleep(3)', 'sleep(30)')
def build = project.fails('verify', '--fail-at-end')
build.module('checkout').hasVerdicts(pay: 'regressed')
build.module('clock').hasVerdicts(read: 'identical')

// A module that is built alone still finds its subfolder.
project.passes('verify', '-pl', 'clock').module('clock').hasVerdicts(read: 'identical')

// Modules that cannot see each other still keep to their own baselines in one folder.
def shared = "-Dbench.baselineDirectory=${project.file('shared')}".toString()
project.passes('bench:save', '-f', 'clock', shared)
project.passes('verify', shared).with {
  module('checkout').hasVerdicts(pay: 'new')
  module('clock').hasVerdicts(read: 'identical')
}

// A filter that all share may miss a module, but one that a module has to itself may not.
project.passes('verify', '-Dbench.include=read').says('the filter matches none')
def pom = project.file('clock/pom.xml')
pom.text = pom.text.replace('</project>', '<properties><bench.include>raed</bench.include></properties></project>')
project.fails('verify', shared).says('"raed" matches no benchmark')

return true
