def project = new dev.benchgate.it.Project(binding.variables)

def log = project.firstBuild().says('Noise', 'Smallest change').log
assert log =~ /TillBenchmarks.pay +[\d.]+ \S+ +[\d.]+% +[\d.]+% +\d+%/
assert !project.file('target/bench/baseline').exists()
assert project.file('target/bench/calibration/measurements.jsonl').readLines().size() == 8

def threshold = (log =~ '<threshold>(.*)</threshold>')[0][1]
project.passes('verify', "-Dbench.threshold=$threshold".toString()).hasVerdicts(pay: 'new')

return true
