def project = new dev.benchgate.it.Project(binding.variables)

project.edit('Faults', 'return false', 'return true')

// Not even failOnRegression=false lets these through.
def build = project.fails(
    'verify', '-Dbench.select=all', '-Dbench.timeout=5s', '-Dbench.failOnRegression=false')
def faults = [
    operation: ['threw', 'IllegalStateException: fault in the operation'],
    setUp: ['threw', 'IllegalStateException: fault in the set-up'],
    tearDown: ['threw', 'IllegalStateException: fault in the teardown'],
    hang: ['hung', 'raise bench.timeout'],
    exit: ['exited', 'called System.exit'],
    leak: ['out-of-memory', 'raise -Xmx'],
    crash: ['crashed', 'Crash log: ']]
build.hasVerdicts(faults.collectEntries { [it.key, 'failed'] } + [healthy: 'unchanged'])
faults.each { name, fault ->
  assert build.time(name).failure.kind == fault[0]
  build.says("shop.FaultyBenchmarks.$name: failed", fault[1])
}
assert build.time('hang').failure.detail.contains('FaultyBenchmarks.hang(')
assert new File(build.time('crash').failure.detail - 'Crash log: ').text.contains('FaultyBenchmarks')

// Broken code becomes the baseline neither by bench:save nor by a first run.
project.fails('bench:save', '-Dbench.include=tearDown').says('No baseline was saved', 'fault in the teardown')
assert project.file('target/bench/baseline').deleteDir()
project.fails('verify', '-Dbench.include=operation').says('No baseline was stored')

return true
