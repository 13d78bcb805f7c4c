def project = new dev.benchgate.it.Project(binding.variables)

def build = project.passes('verify', '-Dbench.select=all', '-Dbench.schedule=adaptive')
    .hasVerdicts(print: 'unchanged', charge: 'unchanged')
assert build.time('charge').message.contains('cannot run at once')

// Only the teardowns clash, so these sides still take turns.
assert build.time('print').message == null

return true
