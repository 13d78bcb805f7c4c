def project = new dev.benchgate.it.Project(binding.variables)

def build = project.passes('verify', '-Dbench.select=all').hasVerdicts(pay: 'unchanged')
assert build.time('pay').message.contains('cannot run at once')

return true
