#include "desktop/issue/shownissue.h"

#include "service/view/timetravel.h"

namespace dd {

namespace {

QList<IssueLinkValue> panelLinksOf(const IssuePage &page, bool editable)
{
    constexpr qsizetype MostShown = 60;
    QList<IssueLinkValue> links;
    for (const bool forwards : {true, false}) {
        for (const LinkedIssue &link : forwards ? page.links : page.backlinks) {
            // Sub-issues of this project have a list of their own.
            if (links.size() < MostShown && !(forwards && link.kind == "parent-of" && link.repo.isEmpty()))
                links << IssueLinkValue{link, forwards, editable && !link.theirs};
        }
    }
    for (const AwaitedLink &link : page.awaitedLinks) {
        // An address ends in the issue's number.
        const QString name = link.other.section(u'/', -3);
        links << IssueLinkValue{{.kind = link.kind, .title = Msg::tr("%1 (not imported)").arg(name)},
                                link.isOutward,
                                false,
                                true};
    }
    return links;
}

QList<RejectionValue> panelRejectionsOf(const IssuePage &page)
{
    QList<RejectionValue> rejections = valuesOf<RejectionValue>(page.rejections);
    rejections.removeIf([](const Rejection &rejection) { return rejection.kind == "edit"; });
    return rejections;
}

} // namespace

void ShownIssue::attach()
{
    // The navigation says that its panel has changed for other reasons too.
    const auto followIfOther = [this] {
        if (m_ref != navigation()->openIssue() || m_at != navigation()->at())
            refollow();
    };
    connect(navigation(), &Navigation::panelChanged, this, followIfOther);
    connect(navigation(), &Navigation::atChanged, this, followIfOther);
    connect(navigation()->status(), &ProjectStatus::changed, this, &ShownIssue::changed);
}

void ShownIssue::follow()
{
    m_ref = navigation()->openIssue();
    m_at = navigation()->at();
    if (m_ref.isEmpty()) {
        m_page.pause();
    } else {
        const std::string ref = m_ref.toStdString();
        m_page.follow(
            project(),
            [ref, at = m_at](Session &session) {
                return viewAt(session, at).and_then([&](const SharedReader &reader) {
                    return showIssue(reader, ref);
                });
            },
            FitsExcerpt);
    }
    present();
}

template <class Value>
void ShownIssue::update(Value &member, const Value &value, void (ShownIssue::*signal)())
{
    if (std::exchange(member, value) != value)
        Q_EMIT(this->*signal)();
}

void ShownIssue::present()
{
    if (m_page.isLoaded()) {
        const bool editable = m_at.isEmpty();
        update(m_issueId, m_ref.isEmpty() ? QString() : m_page->id, &ShownIssue::issueIdChanged);
        update(m_details, IssueDetailsValue::of(*m_page), &ShownIssue::detailsChanged);
        update(m_mentions, valuesOf<MentionValue>(m_page->mentions), &ShownIssue::mentionsChanged);
        update(m_links, panelLinksOf(*m_page, editable), &ShownIssue::linksChanged);
        update(m_criteria, CriterionValue::allOf(*m_page), &ShownIssue::criteriaChanged);
        update(m_rejections, panelRejectionsOf(*m_page), &ShownIssue::rejectionsChanged);
        m_comments->show(m_page->id, m_page->comments, editable);
        m_attachments->show(m_page->attachments, editable);
    }
    Q_EMIT changed();
}

QString ShownIssue::error() const
{
    const QString text = m_page.problem().text();
    return text.isEmpty() || m_at.isEmpty() ? text : tr("This issue did not exist then.");
}

QString ShownIssue::gateNotice() const
{
    QStringList parts;
    for (const IssuePart part : m_page->gatekeeperDiffers) {
        switch (part) {
        case IssuePart::Whole:
            return tr(
                "The gatekeeper cannot see this issue, nor what you write on it, until it is approved.");
        case IssuePart::Title: parts << tr("title"); break;
        case IssuePart::Description: parts << tr("description"); break;
        case IssuePart::Lane: parts << tr("lane"); break;
        case IssuePart::Tags: parts << tr("tags"); break;
        case IssuePart::Assignees: parts << tr("assignees"); break;
        case IssuePart::Comments: parts << tr("comments"); break;
        }
    }
    QString differs =
        parts.isEmpty() ? QString() : tr("The gatekeeper sees this differently: %1.").arg(parts.join(", "));
    if (m_page->proposed.isEmpty())
        return differs;
    return QString(tr("This shows a change that is only proposed. Agents get the order as it was given.") +
                   u' ' + differs)
        .trimmed();
}

void ShownIssue::showEarlierComments()
{
    m_comments->reachBack();
    present();
}

void ShownIssue::openLink(const IssueLinkValue &link)
{
    if (link.repo.isEmpty())
        navigation()->open(link.id);
    else
        showInGraph();
}

void ShownIssue::showInGraph()
{
    navigation()->show(Navigation::Graph);
    Q_EMIT navigation()->graphRequested(m_details.id, m_details.title);
}

} // namespace dd
