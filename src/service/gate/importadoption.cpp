#include "service/gate/importadoption.h"

#include "base/parallel.h"
#include "base/text.h"
#include "log/ids.h"
#include "trust/scanner.h"

#include <map>

namespace dd {

namespace {

/// The parts that wait, by their import.
std::map<Digest, std::vector<InboundRelay>> waitingImports(Session &session)
{
    session.projection().want(Wants::Waiting);
    std::map<Digest, std::vector<InboundRelay>> imports;
    for (InboundRelay &relay : findRelays(session.projection())) {
        if (relay.import)
            imports[relay.import->record->digest()].push_back(std::move(relay));
    }
    return imports;
}

int issuesAmong(std::span<const InboundRelay> parts)
{
    return static_cast<int>(
        std::ranges::count_if(parts, [](const InboundRelay &part) { return !part.issue.empty(); }));
}

bool isFinishedPart(const ImportOutcomes &outcomes, const InboundRelay &part)
{
    return !part.issue.empty() && outcomes.of(part) == ImportedAs::Finished;
}

Result<> adoptParts(Session &session, Decider &decider, std::vector<InboundRelay> parts,
                    const Approval &approval)
{
    const Projection &projection = session.projection();
    const JsonWriter fields =
        JsonWriter().text("import", parts.front().import->file).number("count", issuesAmong(parts));
    const InboundRelay all = gatherImport(projection, std::move(parts));
    return decider.adopt(RelaySnapshot::of(projection, all), ordersAmong(projection, all.parts), approval,
                         fields);
}

/// Whether each line of the parts needs a person's eyes, by its index in the log: the scanner marks it, or it
/// has words that the file has not.
std::vector<char> findDoubtful(const Projection &projection, std::span<const InboundRelay> parts,
                               const VouchedFile &file)
{
    constexpr std::size_t Grain = 1024;
    std::vector<char> isDoubtful(projection.log().size());
    Events texts;
    for (const InboundRelay &part : parts) {
        for (const Event *line : part.lines) {
            const ImportRun *run = projection.imports().runOf(line->digest());
            if (!line->text.empty() && std::exchange(isDoubtful[line->index], 1) == 0 && run &&
                (run->digest == file.digest || file.has(line->text)))
                texts.push_back(line);
        }
    }
    inParallel(texts.size(), Grain, [&](std::size_t begin, std::size_t end) {
        for (const Event *line : std::span(texts).subspan(begin, end - begin))
            isDoubtful[line->index] =
                static_cast<char>(std::ranges::any_of(scanText(qs(line->text)), &Finding::isAlarm));
    });
    return isDoubtful;
}

/// A link is in the part of the issue that it leads from, which an earlier file may have brought.
bool isOnlyLinksTo(const VouchedFile &file, const InboundRelay &part)
{
    return part.own.empty() && std::ranges::all_of(part.records, [&](const IssueRecord &link) {
               return file.issues.contains(link.other);
           });
}

} // namespace

Result<QString> adoptShownImport(Session &session, Decider &decider, const RelaySnapshot &shown,
                                 Approval &approval)
{
    const Projection &projection = session.projection();
    const HashSet<Digest> lines(shown.lines.begin(), shown.lines.end());
    const auto wasShown = [&](const InboundRelay &part) {
        return std::ranges::all_of(part.lines,
                                   [&](const Event *line) { return lines.contains(line->digest()); }) &&
               std::ranges::all_of(part.records, [&](const IssueRecord &line) {
                   return lines.contains(line.record->digest());
               });
    };
    for (auto &[import, parts] : waitingImports(session)) {
        if (std::ranges::none_of(parts, wasShown))
            continue;
        int changed = 0;
        const ImportOutcomes outcomes(projection, parts);
        ChosenOfImport chosen = chooseOfImport(projection, std::move(parts), [&](const InboundRelay &part) {
            const auto isIts = [&](const std::string &ref) {
                return !part.issue.empty() && refOf(ref) == refOf(part.issue);
            };
            if (std::erase_if(approval.dropped, isIts) > 0 ||
                (approval.onlyOpen && isFinishedPart(outcomes, part)))
                return false;
            changed += wasShown(part) ? 0 : 1;
            return wasShown(part);
        });
        if (chosen.parts.empty())
            return fail(ErrorCode::Usage,
                        Msg::tr("That leaves nothing of the import, so nothing was adopted."),
                        Msg::tr("List the relays again to see what is still waiting."));
        DD_CHECK(adoptParts(session, decider, std::move(chosen.parts), approval));
        QStringList caveats;
        if (changed > 0)
            caveats << Msg::tr("Issues that have changed since the import was shown, and still wait: %1.")
                           .arg(changed);
        if (!chosen.tied.isEmpty())
            caveats
                << Msg::tr(
                       "Issues that wait too, as blocked by one that waits, or as its parent or child: %1.")
                       .arg(someOf(chosen.tied));
        return caveats.join(u' ');
    }
    return alreadyDecided(shown);
}

Result<AdoptedUnseen> adoptUnseen(AsPerson person, const VouchedFile &file, bool onlyOpen)
{
    Session &session = person.session();
    DD_TRY(auto transaction, Transaction::begin(session));
    const Projection &projection = session.projection();
    Decider decider(session, transaction);
    AdoptedUnseen adopted;
    for (auto &[import, parts] : waitingImports(session)) {
        const ImportOutcomes outcomes(projection, parts);
        const auto isAskedFor = [&](const InboundRelay &part) {
            return file.issues.contains(std::string(part.issue)) &&
                   !(onlyOpen && isFinishedPart(outcomes, part));
        };
        const auto asked = static_cast<int>(std::ranges::count_if(parts, isAskedFor));
        if (asked == 0)
            continue;
        const std::vector<char> doubts = findDoubtful(projection, parts, file);
        const auto isDoubtful = [&](const Event *line) { return doubts[line->index] != 0; };
        // The issues that need such a lane or goal have its line too.
        if (const auto settings = std::ranges::find(parts, "", &InboundRelay::issue);
            settings != parts.end()) {
            std::erase_if(settings->own, isDoubtful);
            std::erase_if(settings->lines, isDoubtful);
        }
        ChosenOfImport chosen = chooseOfImport(projection, std::move(parts), [&](const InboundRelay &part) {
            return (part.issue.empty() || isAskedFor(part) || isOnlyLinksTo(file, part)) &&
                   !restsOnOthers(projection, part) && std::ranges::none_of(part.lines, isDoubtful);
        });
        const auto taken = static_cast<int>(std::ranges::count_if(chosen.parts, isAskedFor));
        adopted.issues += taken;
        adopted.held += asked - taken;
        if (taken > 0) {
            DD_CHECK(adoptParts(session, decider, std::move(chosen.parts), {}));
        }
    }
    DD_CHECK(transaction.commit());
    return adopted;
}

} // namespace dd
