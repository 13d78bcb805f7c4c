def project = new dev.benchgate.it.Project(binding.variables)

// Half a second of payments, and then as long a stall. The median turn does not change.
project.edit('Till', 'sleep(2)', 'sleep(payments % 240 == 0 ? 500 : 2)')

def build = project.fails('verify', '-Dbench.schedule=adaptive', '-Dbench.threshold=20%')
assert build.hasVerdicts(pay: 'regressed').time('pay').ratio > 1.4

return true
