def project = new dev.benchgate.it.Project(binding.variables)

project.edit('Till', 'sleep(40)', 'sleep(2)')

def build = project.passes('verify').hasVerdicts(pay: 'improved')
assert build.time('pay').high < 1

return true
