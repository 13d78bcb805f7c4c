def project = new dev.benchgate.it.Project(binding.variables)

def build = project.passes('verify', '-Dbench.select=all', '-Dbench.timeBudget=1ms')
    .hasVerdicts(pay: 'inconclusive')
assert build.time('pay').message.contains('bench.timeBudget')

project.fails('verify', '-Dbench.select=all', '-Dbench.timeBudget=1ms', '-Dbench.failOnInconclusive')
project.passes('verify', '-Dbench.select=all', '-Dbench.timeBudget=10m').hasVerdicts(pay: 'unchanged')
project.fails('verify', '-Dbench.timeBudget=10').refuses('bench.timeBudget "10"', '5m')

return true
