def project = new dev.benchgate.it.Project(binding.variables)

def manifest = project.file('target/bench/baseline/baseline.json')
def intact = manifest.getText('UTF-8')

manifest.setText(intact.take(intact.length().intdiv(2)), 'UTF-8')
project.fails('verify').refuses('is damaged: baseline.json cannot be read', 'bench:save')

manifest.setText(intact.replaceFirst(/("formatVersion" ?: ?)\d+/, '$1 999'), 'UTF-8')
project.fails('verify').refuses('is from a newer plugin', 'Upgrade bench-maven-plugin')

manifest.setText(intact, 'UTF-8')
manifest.parentFile.traverse(nameFilter: 'ClockBenchmarks.class') { it << 'x' }
project.fails('verify').refuses('is missing or has been changed', 'bench:save')

// The cure that the messages name.
project.passes('bench:save')
project.passes('verify').hasVerdicts(read: 'identical')

return true
