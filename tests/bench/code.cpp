#include "bench/measure.h"
#include "desktop/driver.h"
#include "git/mirror/mirror.h"
#include "support/coderepo.h"
#include "support/daemon.h"
#include "support/world.h"

#include <QDir>
#include <QQuickItem>
#include <QQuickWindow>
#include <QTest>

#include <random>

namespace dd::testing {

namespace {

QByteArray sourceText(std::mt19937 &random, int lines)
{
    static const QByteArrayList words =
        QByteArray("order total price cart index user count buffer result limit retry token state")
            .split(' ');
    const auto word = [&] {
        return words[static_cast<qsizetype>(random() % 13)] +
               QByteArray::number(static_cast<int>(random() % 90));
    };
    QByteArray text;
    for (int i = 0; i < lines; ++i)
        text += "    const int " + word() + " = " + word() + "(\"" + word() + "\", " + word() + ");\n";
    return text;
}

void benchMirrors(const World &world)
{
    std::mt19937 random(1);
    CodeRepo repo(world.path("big.git"));
    CodeRepo::Files files;
    for (int i = 0; i < 4000; ++i)
        files[QStringLiteral("src/%1/%2.cpp").arg(i % 100).arg(i)] = sourceText(random, 160);
    repo.commit("Start", files);
    const QStringList paths = files.keys();
    for (int i = 0; i < 80; ++i) {
        CodeRepo::Files edits;
        for (int j = 0; j < 8; ++j) {
            const QString &path = paths[static_cast<qsizetype>(random() % 4000)];
            edits[path] = files[path] += sourceText(random, 5);
        }
        repo.commit("Edit", edits);
    }
    repo.run({"gc", "--quiet"});
    const auto daemon = gitDaemon(world.path(""));
    const QString copy = world.path("copy");
    const auto clean = [&] { QDir(copy).removeRecursively(); };
    for (const QString &url : {repo.path(), "git://" + daemon->address() + "/big.git"}) {
        const QString how = url == repo.path() ? "folder" : "git daemon";
        const double plain = measure(
            "git clone --bare --depth 50, " + how, 7,
            [&] {
                git({}, {"clone", "-q", "--bare", "--depth=50", url == repo.path() ? "file://" + url : url,
                         copy});
            },
            clean);
        const double ours = measure(
            "a mirror of depth 50, " + how, 7,
            [&] { must(Mirror(copy, "big").refresh({{url}, true, 50}, 1, {})); }, clean);
        printRatio("mirror to clone", ours / plain, 1.2);
    }
}

void benchIndex(const World &world)
{
    CodeRepo repo(world.path("long.git"));
    repo.grow(50'000);
    const double plain = measure("git log, 50,000 commits", 7, [&] {
        runToTheEnd({.program = "git", .arguments = {"log"}, .folder = repo.path()});
    });
    const double ours = measure(
        "indexing them", 7,
        [&] { must(Mirror(world.path("index"), "long").indexInPlace(repo.path(), {}, {})); },
        [&] { QDir(world.path("index")).removeRecursively(); });
    printRatio("index to log", ours / plain, 1.5);
}

void benchDiff(World &world)
{
    std::mt19937 random(2);
    const User ada = world.found();
    const QString ref = ada.file("Big change");
    CodeRepo repo(world.path("diff.git"));
    for (const QString &subject : {QString("Start"), ref + " Rewrite"})
        repo.commit(subject, {{"big.cpp", sourceText(random, 5000)}});
    ada("repo add", {{"address", repo.path()}});
    Driver window({.home = ada.home, .path = ada.clone, .issue = ref});
    std::vector<double> first;
    std::vector<double> coloured;
    for (int run = 0; run < 9; ++run) {
        window.settle();
        QQuickItem *tab = window.await("code tab");
        first.push_back(
            window.timeUntil([&] { window.tap(tab); }, [&] { return window.find("line *") != nullptr; }));
        coloured.push_back(
            window.longestStallUntil([&] { return window.find("line *")->property("coloured").toBool(); }));
        window.click("leave code");
    }
    summarise("a 10,000-line diff, click to first screen", first);
    summarise("longest hold of the UI thread until its colours", coloured);
}

} // namespace

void benchCode()
{
    World world;
    benchMirrors(world);
    benchIndex(world);
    benchDiff(world);
}

} // namespace dd::testing
