def project = new dev.benchgate.it.Project(binding.variables)

// Ten times slower for its first five seconds, and so evenly that it looks warm.
project.edit('Till', 'sleep(2)', 'sleep(payments < 245 ? 20 : 2)')

def build = project.passes('verify', '-Dbench.schedule=adaptive').hasVerdicts(pay: 'unchanged')
assert build.time('pay').message.contains('starts more slowly')

return true
