#include "service/review/fileflags.h"

#include "base/invisible.h"

#include <QRegularExpression>

namespace dd {

namespace {

constexpr auto AnyCase = QRegularExpression::CaseInsensitiveOption;

/// Patterns run on the start of a line, so that a minified file costs little.
QString headOf(const QString &line)
{
    return line.left(500);
}

bool definesTest(const QString &line)
{
    static const QRegularExpression form(
        R"(^\s*((async )?def test_?\w|func Test\w|(it|test)\s*[("'`]|TEST(_[FP]|_CASE)?\(|@Test\b|#\[(\w+::)?test\]|\[(Fact|Theory|Test|TestMethod)\]))");
    return headOf(line).contains(form);
}

} // namespace

bool isBuildOrCiPath(const QString &path)
{
    static const QRegularExpression form(
        R"((^|/)(\.github/(workflows|actions)|\.(circleci|ci|buildkite|woodpecker|gitea|forgejo|husky|githooks|devcontainer))/|)"
        R"((^|/)(\.gitlab-ci[\w.-]*|\.travis\.yml|\.drone\.yml|azure-pipelines[\w.-]*|bitbucket-pipelines\.yml|\.?appveyor\.yml|Jenkinsfile[\w.]*|)"
        R"((Docker|Container)file[\w.-]*|(docker-)?compose\.ya?ml|(GNU)?Makefile|CMakeLists\.txt|justfile|\.pre-commit-config\.yaml|CODEOWNERS|)"
        R"(\.gitattributes|tox\.ini|noxfile\.py|build\.rs)\z)",
        AnyCase);
    return path.contains(form);
}

bool isDependencyManifest(const QString &path)
{
    static const QRegularExpression form(
        R"((^|/)(package(-lock)?\.json|npm-shrinkwrap\.json|\.npmrc|yarn\.lock|pnpm-lock\.yaml|bun\.lockb?|deno\.(json|lock)|Cargo\.(toml|lock)|go\.(mod|sum)|)"
        R"([\w-]*(requirements|constraints)[\w.-]*\.(txt|in)|pyproject\.toml|setup\.(py|cfg)|Pipfile(\.lock)?|(poetry|uv|flake|mix|composer)\.lock|environment\.ya?ml|)"
        R"(Gemfile(\.lock)?|[\w.-]+\.(gemspec|csproj|cabal)|composer\.json|pom\.xml|build\.(gradle(\.kts)?|sbt)|libs\.versions\.toml|packages\.config|)"
        R"(vcpkg\.json|conanfile\.(txt|py)|Podfile(\.lock)?|Package\.(swift|resolved)|pubspec\.(yaml|lock)|mix\.exs|\.gitmodules)\z)",
        AnyCase);
    return path.contains(form);
}

bool isTestPath(const QString &path)
{
    static const QRegularExpression form(
        R"((^|/)([Tt]ests?|specs?|__tests__|e2e)/|(^|/)(test|tst)_[^/]*\z|([._-](test|spec)s?|[a-z]Tests?)\.\w+\z)");
    return path.contains(form);
}

bool skipsTest(const QString &line)
{
    static const QRegularExpression form(
        R"(\b(it|test|describe|context|suite)\.(skip|todo)\b|\bx(it|test|describe)\s*[("']|pytest\.(mark\.)?(skip|xfail)|unittest\.(skip|expectedFailure)|)"
        R"(\bskipTest\(|\bt\.Skip(f|Now)?\(|#\[ignore\b|@(Disabled|Ignore)\b|\[Ignore\b|\bSkip\s*=|\bDISABLED_\w|\b(GTEST_SKIP|QSKIP|markTestSkipped)\b)");
    return headOf(line).contains(form);
}

bool focusesTest(const QString &line)
{
    static const QRegularExpression form(
        R"(\b(it|test|describe|context|suite)\.only\b|^\s*f(it|describe)\s*\(["'`])");
    return headOf(line).contains(form);
}

void forEachChangedLine(const FileChange &change, bool added,
                        const std::function<void(const QString &)> &visit)
{
    for (const Hunk &hunk : change.hunks) {
        for (int i = 0; i < (added ? hunk.newCount : hunk.oldCount); ++i)
            visit(added ? change.newLines[hunk.newStart + i] : change.oldLines[hunk.oldStart + i]);
    }
}

QStringList flagsOf(const FileChange &change)
{
    const auto either = [&](bool (*test)(const QString &)) {
        return test(change.oldPath) || test(change.newPath);
    };
    int testsLost = 0;
    bool skipped = false;
    bool invisible = !invisibleSpans(change.path()).empty();
    forEachChangedLine(change, false, [&](const QString &line) { testsLost += definesTest(line) ? 1 : 0; });
    forEachChangedLine(change, true, [&](const QString &line) {
        testsLost -= testsLost > 0 && definesTest(line) ? 1 : 0;
        skipped = skipped || skipsTest(line) || focusesTest(line);
        invisible = invisible || !invisibleSpans(line.endsWith(u'\r') ? line.chopped(1) : line).empty();
    });

    QStringList flags;
    const auto flag = [&](const char *name, bool holds) {
        if (holds)
            flags << name;
    };
    flag("ci", either(isBuildOrCiPath));
    flag("dependencies", either(isDependencyManifest) || change.kind == FileChange::Submodule);
    flag("test-deleted",
         (testsLost > 0 && !skipped) || (isTestPath(change.oldPath) && !isTestPath(change.newPath)));
    flag("test-skipped", skipped);
    flag("invisible", invisible);
    flag("executable", change.newMode == 0100755 && change.oldMode != change.newMode);
    flag("link", change.newMode == 0120000);
    return flags;
}

QString describeFlag(const QString &flag)
{
    static const std::map<QString, const char *> words{
        {"ci", QT_TRANSLATE_NOOP("Msg", "Changes CI or the build")},
        {"dependencies", QT_TRANSLATE_NOOP("Msg", "Changes dependencies")},
        {"test-deleted", QT_TRANSLATE_NOOP("Msg", "Deletes tests")},
        {"test-skipped", QT_TRANSLATE_NOOP("Msg", "Skips tests")},
        {"invisible", QT_TRANSLATE_NOOP("Msg", "Has invisible characters")},
        {"executable", QT_TRANSLATE_NOOP("Msg", "Made executable")},
        {"link", QT_TRANSLATE_NOOP("Msg", "A symbolic link")},
    };
    return words.contains(flag) ? Msg::tr(words.at(flag)) : flag;
}

} // namespace dd
