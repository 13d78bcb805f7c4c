def project = new dev.benchgate.it.Project(binding.variables)

project.edit('Till', 'sleep(3)', 'sleep(30)')

def quiet = project.fails('verify', '-q', '-Dbench.schedule=adaptive', '-Dbench.include=latency')
quiet.hasVerdicts(latency: 'regressed').says('limit +150%', quiet.report('summary.md').path)
assert quiet.log =~ /shop.TillBenchmarks.latency: regressed from [\d.]+ \S+ to [\d.]+ \S+, \+\d/
assert !quiet.reportedAsPassed
def latency = quiet.time('latency')
assert 1 < latency.low && latency.low < latency.ratio && latency.ratio < latency.high
assert latency.candidateScore > latency.baselineScore
assert quiet.jmhResult('latency').primaryMetric.score > latency.baselineScore
assert quiet.report('summary.md').text.contains('**regressed**')
assert quiet.report('measurements.jsonl').readLines().size() >= latency.pairs

// A lower throughput is worse, and its ratio is above 1 too.
def rate = project.fails('verify', '-Dbench.include=rate').hasVerdicts(rate: 'regressed').time('rate')
assert rate.ratio > 2.5 && rate.candidateScore < rate.baselineScore

project.passes('verify', '-Dbench.include=rate', '-Dbench.failOnRegression=false')
    .hasVerdicts(rate: 'regressed')
    .says('[WARNING] 1 regressed')

return true
