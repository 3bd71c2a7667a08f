#include "service/project/naming.h"

#include "base/invisible.h"
#include "base/text.h"
#include "service/write/transaction.h"

#include <QDir>

namespace dd {

namespace {

constexpr qsizetype LongestProjectName = 80;

} // namespace

QString givenNameOf(const Projection &projection)
{
    const Record *last = nullptr;
    for (const Record *record : projection.ledger().ofKind(RecordKind::Name)) {
        if (record->state == Record::Complete && isPerson(projection.roster().powerOf(*record)) &&
            !projection.clearance().exclusionOf(record->digest()) && (!last || happensBefore(last, record)))
            last = record;
    }
    return last ? revealed(shortened(qs(last->body().text("name")), LongestProjectName)) : QString();
}

QString nameOfProject(const Session &session)
{
    const QString given = givenNameOf(session.projection());
    return given.isEmpty() ? QDir(session.checkout().itself().url).dirName() : given;
}

Result<RenamedProject> renameProject(AsPerson person, const std::string &name)
{
    Session &session = person.session();
    const QString clean = qs(oneLine(name));
    if (clean.isEmpty() || clean.size() > LongestProjectName)
        return fail(ErrorCode::Usage,
                    Msg::tr("A project's name has 1 to %1 characters.").arg(LongestProjectName));
    DD_TRY(auto transaction, Transaction::begin(session));
    transaction.record(RecordKind::Name, JsonWriter().text("name", clean.toStdString()));
    DD_CHECK(transaction.commit());
    return RenamedProject{clean, publishDecision(session)};
}

} // namespace dd
