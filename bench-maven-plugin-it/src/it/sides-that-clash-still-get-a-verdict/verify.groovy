def project = new dev.benchgate.it.Project(binding.variables)

project.edit('Till', 'sleep(3)', 'sleep(30)')

def build = project.fails('verify').hasVerdicts(pay: 'regressed')
assert build.time('pay').message.contains('cannot run at once')

return true
