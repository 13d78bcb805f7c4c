def project = new dev.benchgate.it.Project(binding.variables)

def first = project.firstBuild().hasVerdicts(pay: 'new')
first.says('Baseline: none', 'This code is now the baseline', 'The next run compares with it')
assert first.time('pay').candidateScore > 0
assert first.log =~ /TillBenchmarks.pay +[\d.,]+ \S+\/op/

def second = project.passes('verify').hasVerdicts(pay: 'identical').says('stored by a first run')
assert !second.report('measurements.jsonl').exists()

def all = project.passes('verify', '-Dbench.select=all').hasVerdicts(pay: 'unchanged')
assert all.time('pay').pairs >= 2

project.passes('verify', '-Dbench.baseline=none').hasVerdicts(pay: 'new')
assert project.file('target/bench/baseline').deleteDir()
project.passes('verify', '-Dbench.baseline=none').says('No baseline was stored')
assert !project.file('target/bench/baseline').exists()

return true
