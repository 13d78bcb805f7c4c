def project = new dev.benchgate.it.Project(binding.variables)

def build = project.passes('verify', '-Dbench.schedule=adaptive', '-Dbench.select=all')
assert build.hasVerdicts(reload: 'inconclusive').time('reload').message.contains('steady speed')

return true
