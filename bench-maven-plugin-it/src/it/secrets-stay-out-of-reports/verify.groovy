def project = new dev.benchgate.it.Project(binding.variables)

project.withVariable('JAVA_TOOL_OPTIONS', '-Dhttp.proxyPassword=sesame')
    .fails('verify', '-Dbench.baseline=none', '-Dbench.jvmArgs=-Ddb.password=sesame')
    .hasVerdicts(pay: 'new', quit: 'failed')
    .says('Closing the till')

def texts = []
project.file('target/bench').eachFileRecurse(groovy.io.FileType.FILES) { texts << it.text }
assert texts.any { it.contains('-Ddb.password=***') }
assert !texts.any { it.contains('sesame') }

return true
