def project = new dev.benchgate.it.Project(binding.variables)

// Adaptive measuring makes its own iterations, and must keep the fixtures' order on both sides.
def diaries = project.file('target/diaries')
assert diaries.list().length == 1
def build = project.passes(
    'verify', '-Dbench.select=all', '-Dbench.schedule=adaptive', '-Dbench.failOnRegression=false')

assert diaries.list().length >= 1 + 2 * build.time('work').pairs
assert build.time('work').pairs >= 2
diaries.eachFile { diary ->
  def calls = diary.text
  assert calls.replace('(work)', '*').replaceAll(/\*+/, '*').replace('[*]', '#') ==~ /<#+>/
}

return true
