#include "service/view/recordhistory.h"

#include "base/text.h"
#include "board/criteria.h"
#include "service/alarms/rivals.h"
#include "service/view/fieldhistory.h"

namespace dd {

std::vector<RecordedChange> recordHistory(const SharedReader &reader, std::string_view owner)
{
    const auto idOf = [](const Digest &digest) { return qs(toHex(digest)).left(16); };
    std::vector<RecordedChange> changes;
    for (const auto &[field, provenance, digest, isExcluded] : fieldHistory(reader, owner))
        changes.push_back({field.owner, logEntryOf(field, provenance, idOf(digest)),
                           describeField(field, reader.board()), digest, isExcluded});

    const Clearance &clearance = reader.session().projection().clearance();
    for (const Piece &piece : piecesOf(reader.session()).all()) {
        const Node *issue = piece.progress.isResult() && (owner.empty() || piece.issue == owner)
                                ? reader.board().node(piece.issue)
                                : nullptr;
        if (!issue)
            continue;
        const Digest &digest = piece.record->digest();
        const LineTrust line = clearance.lineTrustOf(digest);
        const QString author = line.author ? qs(line.author->name) : Msg::tr("an unknown key");
        changes.push_back({piece.issue,
                           {idOf(digest), "add.issue.result", author, piece.record->time, line.trust,
                            qs(refOf(piece.issue))},
                           describeResult(piece.progress, criteriaIn(issue->description).size()),
                           digest,
                           clearance.isKeptOff(*piece.record)});
    }
    std::ranges::stable_sort(changes, {}, [](const RecordedChange &change) { return change.entry.time; });
    return changes;
}

} // namespace dd
