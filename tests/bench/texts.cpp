#include "base/files.h"
#include "base/text.h"
#include "bench/measure.h"
#include "support/world.h"
#include "trust/scanner.h"

#include <QJsonArray>

namespace dd::testing {

void benchScanner()
{
    const QString sample = samplePath("beads-issues.jsonl");
    if (sample.isEmpty()) {
        std::puts("The Beads sample is not beside the project, so the scanner was not measured.");
        return;
    }
    int records = 0;
    std::map<std::string, int> marked;
    for (const QByteArray &line : readSmallFile(sample, 1 << 30).trimmed().split('\n')) {
        const QJsonObject issue = parseJsonObject(line.toStdString());
        QStringList texts = column(issue["comments"], "text");
        for (const char *key :
             {"title", "description", "design", "notes", "acceptance_criteria", "close_reason"})
            texts << issue[key].toString();
        std::map<std::string, int> kinds;
        for (const Finding &finding : scanText(texts.join(u'\n')))
            kinds[finding.name()] = kinds[finding.isAlarm() ? "any alarm" : "link"] = 1;
        for (const auto &[kind, one] : kinds)
            marked[kind] += one;
        ++records;
    }
    for (const auto &[kind, count] : marked)
        std::printf("scanner on the Beads sample: %-12s %3d of %d records\n", kind.c_str(), count, records);
}

void benchImport()
{
    QByteArray rows = "Key,Title,Description,Status,Labels,Assignee,Priority,Created,Blocked by,Parent\n";
    for (int i = 0; i < 10'000; ++i)
        rows += QStringLiteral("K-%1,Issue %1,\"%2\",%3,area-%4,Agent %5,High,2026-03-01 10:00,K-%6,K-%7\n")
                    .arg(i)
                    .arg(QString("Some words, in a line.\n").repeated(12), i % 3 == 0 ? "Open" : "Done")
                    .arg(i % 30)
                    .arg(i % 12)
                    .arg(i / 2)
                    .arg(i - i % 20)
                    .toUtf8();
    std::optional<World> world;
    Command command;
    measure(
        "import and adoption of 10,000 CSV rows with links", 5, [&] { runToTheEnd(command); },
        [&] {
            writeFile(world.emplace().path("issues.csv"), rows);
            command = world->found().command({"import", world->path("issues.csv"), "--adopt"});
        });
}

} // namespace dd::testing
