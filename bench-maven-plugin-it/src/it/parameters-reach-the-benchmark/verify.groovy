def project = new dev.benchgate.it.Project(binding.variables)

def build = project.firstBuild()
def titles = ['a|b', 'tick`tock', 'caf\u00e9 cr\u00e8me']
def expected = [['HARD', 'SOFT'], titles].combinations()

assert build.rows('time').collect { [it.params.cover, it.params.title] } as Set == expected as Set
assert project.file('target/seen').readLines('UTF-8') as Set == expected*.join(' ') as Set

// Neither a bar nor a backtick may break the table.
def summary = build.report('summary.md').getText('UTF-8')
assert summary.contains('title=a\\|b`') && summary.contains('title=tick`tock ``')
assert summary.contains(titles[2])

// The values are part of a benchmark's identity, and so must survive being stored.
def again = project.passes('verify')
assert again.rows('time')*.verdict == ['identical'] * 6

return true
