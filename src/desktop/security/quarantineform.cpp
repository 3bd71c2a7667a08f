#include "desktop/security/quarantineform.h"

#include "base/text.h"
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
    connect(this, &TakingPreview::changed, this, &QuarantineForm::noteChoices);
}

void QuarantineForm::noteChoices()
{
    // What is spared leaves the preview, but must stay on the list. Whatever else it shows now joins that.
    std::vector<Taken::Example> added = m_request.author ? found().examples : std::vector<Taken::Example>();
    std::erase_if(added, [this](const Taken::Example &example) {
        return std::ranges::count(m_choices, example.hash, &Taken::Example::hash) > 0;
    });
    m_choices.insert(m_choices.end(), added.begin(), added.end());
    if (!added.empty())
        Q_EMIT choicesChanged();
}

QStringList QuarantineForm::spared() const
{
    QStringList hashes;
    std::ranges::transform(m_request.except, std::back_inserter(hashes), qs);
    return hashes;
}

void QuarantineForm::toggleSpared(const QString &hash)
{
    if (std::erase(m_request.except, hash.toStdString()) == 0)
        m_request.except.push_back(hash.toStdString());
    setPurges(m_purges);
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
    m_choices.clear();
    Q_EMIT choicesChanged();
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
