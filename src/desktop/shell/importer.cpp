#include "desktop/shell/importer.h"

#include "interchange/trackerfile.h"
#include "service/gate/shownimport.h"

namespace dd {

namespace {

QString titleAmong(const QList<Choice> &choices, const QString &id, const QString &fallback = {})
{
    const auto found = std::ranges::find(choices, id, &Choice::id);
    return found == choices.end() ? fallback : found->title;
}

} // namespace

Importer::Importer()
{
    connect(this, &Importer::requestChanged, this, &Importer::refollow);
    connect(this, &Importer::requestChanged, this, &Importer::previewChanged);
    connect(this, &Importer::previewChanged, this, &Importer::stepChanged);
    connect(m_importing, &Write::changed, this, [this] { takeStep({}); });
}

void Importer::follow()
{
    connect(project(), &Project::progressed, this, &Importer::takeStep, Qt::UniqueConnection);
    if (file().isEmpty())
        return m_preview.pause();
    m_preview.follow(project(), [request = m_request](Session &session) {
        return importIssues(session, request).map([&](Imported found) {
            return Preview(request, std::move(found));
        });
    });
}

void Importer::setFile(const QString &file)
{
    if (std::exchange(m_request.file, file) == file)
        return;
    m_columns.clear();
    m_statuses.clear();
    m_request.update = false;
    takeChoices();
}

void Importer::setUpdates(bool updates)
{
    m_request.update = updates;
    Q_EMIT requestChanged();
}

void Importer::chooseColumn(const QString &heading, const QString &meaning)
{
    // The statuses that were chosen may be in no column any more.
    const QString status = nameOf(Use::Status);
    if (meaning == status || std::ranges::any_of(columns(), [&](const ImportMeaning &column) {
            return column.name == heading && column.meaning == status;
        }))
        m_statuses.clear();
    if (meaning == nameOf(Use::Title) || meaning == status)
        std::erase_if(m_columns, [&](const auto &chosen) { return chosen.second == meaning; });
    m_columns[heading] = meaning;
    takeChoices();
}

void Importer::chooseStatus(const QString &name, const QString &meaning)
{
    m_statuses[name] = meaning;
    takeChoices();
}

void Importer::takeChoices()
{
    m_request.columns.clear();
    for (const auto *chosen : {&m_columns, &m_statuses}) {
        for (const auto &[name, meaning] : *chosen)
            m_request.columns << meaning + u'=' + name;
    }
    Q_EMIT requestChanged();
}

const Imported &Importer::preview() const
{
    static const Imported none;
    return m_preview->first.file != file() || problem() != Problem() ? none : m_preview->second;
}

QString Importer::summary() const
{
    const Imported &found = preview();
    if (found.format.isEmpty() || !found.hasTitles)
        return {};
    const QString kinds = ImportCounts{found.open, found.postponed, found.finished, found.notes}.text();
    const QString source = found.maker.isEmpty() ? found.format : found.maker;
    //: %1 is where the file is from, such as Jira, and %2 is like "3 open, 2 finished".
    const QString fresh = tr("%1: %n new issue(s) (%2).", "", found.created).arg(source, kinds);
    return (found.created > 0
                ? fresh + u' ' + tr("Comments: %1. Links: %2.").arg(found.comments).arg(found.links)
                : tr("%1: no new issues.").arg(source)) +
           (found.skipped > 0 ? u' ' + tr("Left out, or here already: %1.").arg(found.skipped) : QString());
}

QList<ImportSample> Importer::samples() const
{
    return valuesOf<ImportSample>(preview().samples);
}

QList<Choice> Importer::columnMeanings()
{
    //: What a column of an imported file holds.
    const QStringList titles{tr("Title"),        tr("Key"),
                             tr("Description"),  tr("Criteria"),
                             tr("Status"),       tr("Closed, or when"),
                             tr("Tags"),         tr("One tag"),
                             tr("Priority"),     tr("Assignees"),
                             tr("Author"),       tr("Created"),
                             tr("Due date"),     tr("Estimate"),
                             tr("Goal"),         tr("Comments"),
                             tr("Parent"),       tr("Blocks"),
                             tr("Blocked by"),   tr("Related"),
                             tr("Duplicate of"), tr("In the description"),
                             tr("Not kept")};
    QList<Choice> choices;
    for (const QString &title : titles)
        choices << Choice{nameOf(static_cast<Use>(choices.size())), title};
    return choices;
}

QList<Choice> Importer::statusMeanings()
{
    return {{nameOf(Standing::Open), Msg::tr("Open")},
            {nameOf(Standing::Postponed), Msg::tr("Postponed")},
            {nameOf(Standing::Finished), Msg::tr("Finished")}};
}

QList<ImportMeaning> Importer::columns() const
{
    const QList<Choice> choices = columnMeanings();
    QList<ImportMeaning> rows;
    for (const ForeignColumn &column : preview().columns)
        rows << ImportMeaning{
            column.heading, column.example, nameOf(column.use),
            titleAmong(choices, nameOf(column.use), column.use == Use::Board ? tr("Board") : tr("Links"))};
    return rows;
}

QList<ImportMeaning> Importer::statuses() const
{
    QList<ImportMeaning> rows;
    for (const ForeignStatus &status : preview().statuses)
        rows << ImportMeaning{status.name, Msg::tr("%n issue(s)", nullptr, status.count),
                              nameOf(status.standing), titleAmong(statusMeanings(), nameOf(status.standing))};
    return rows;
}

QStringList Importer::warnings() const
{
    QStringList all = preview().warnings;
    if (preview().marked > 0)
        all.prepend(tr("The scanner marks text in %n issue(s). You see it before you adopt them.", "",
                       preview().marked));
    return all;
}

QString Importer::step() const
{
    if (m_importing->isBusy())
        return m_step.isEmpty() ? tr("Importing…") : m_step;
    return file().isEmpty() || isCurrent() || problem() != Problem() ? QString()
                                                                     : Msg::tr("Reading the file…");
}

void Importer::takeStep(const QString &step)
{
    m_step = step;
    Q_EMIT stepChanged();
}

void Importer::importFile()
{
    ImportIssues request = m_request;
    request.preview = false;
    m_importing->run(
        project(), [request](Session &session) { return importIssues(session, request); },
        [this](const Imported &imported) {
            Q_EMIT project()->notice(imported.created > 0 ? tr("Imported %n issue(s).", "", imported.created)
                                                          : tr("Updated %n issue(s).", "", imported.updated));
            if (!imported.entry.isEmpty())
                Q_EMIT reviewRequested(imported.entry, imported.needsPerson);
        });
}

void Importer::cancel()
{
    if (m_importing->isBusy())
        project()->cancel();
}

} // namespace dd
