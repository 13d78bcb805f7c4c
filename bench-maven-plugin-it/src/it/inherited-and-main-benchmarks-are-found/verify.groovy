def project = new dev.benchgate.it.Project(binding.variables)

def names = project.firstBuild().rows('time')*.benchmark
assert names.sort() == ['shop.ClockBenchmarks.read', 'shop.ShelfBenchmarks.count']

return true
