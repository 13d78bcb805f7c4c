def project = new dev.benchgate.it.Project(binding.variables)

project.edit('Till', 'sleep(1)', 'sleep(3500)')

// It is not taken for a lock either, which would cost the sides their turns.
def build = project.passes('verify').hasVerdicts(pay: 'unchanged')
assert build.time('pay').message == null

return true
