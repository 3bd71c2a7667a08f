#include "desktop/security/quarantineform.h"

#include "service/security/purging.h"

namespace dd {

namespace {

Result<Quarantined> takeLines(Session &session, const QuarantineLines &request, bool purges)
{
    if (purges)
        return AsOwner::check(session).and_then([&](AsOwner owner) { return purgeLines(owner, request); });
    return AsPerson::check(session).and_then(
        [&](AsPerson person) { return quarantineLines(person, request); });
}

} // namespace

QuarantineForm::QuarantineForm()
{
    connect(m_taking, &Write::finished, this, &QuarantineForm::taken);
    connect(this, &TakingPreview::changed, this, &QuarantineForm::modeChanged);
}

void QuarantineForm::chooseLines(const QStringList &hashes)
{
    choose({.lines = utf8Of(hashes)});
}

void QuarantineForm::chooseAuthor(const QString &author, const QString &since)
{
    choose({.author = author.toStdString(), .since = cutOffOf(since)});
}

void QuarantineForm::chooseJunk()
{
    choose({});
}

void QuarantineForm::choose(QuarantineLines request)
{
    m_request = std::move(request);
    m_request.preview = true;
    setPurges(isOnlyJunk());
    Q_EMIT chosen();
}

void QuarantineForm::setPurges(bool purges)
{
    m_purges = purges;
    show([request = m_request, purges](Session &session) {
        return takeLines(session, request, purges).map([](const Taken &found) { return found; });
    });
}

void QuarantineForm::take(const QString &reason)
{
    if (!mayTake())
        return;
    QuarantineLines request = m_request;
    request.preview = false;
    request.reason = reason.toStdString();
    m_taking->run(project(), [request, purges = m_purges](Session &session) {
        return takeLines(session, request, purges);
    });
}

} // namespace dd
