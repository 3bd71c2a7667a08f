#include "desktop/inbox/inboxmodel.h"

namespace dd {

namespace {

bool isFlagged(const QJsonObject &relay)
{
    const auto isAlarm = [](const auto &finding) { return finding.toObject()["alarm"].toBool(); };
    const auto objects = [](const auto &verdict) { return verdict.toObject()["verdict"] != "pass"; };
    const QJsonArray findings = relay["findings"].toArray(), verdicts = relay["verdicts"].toArray();
    return relay["needsOverride"].toBool() || std::any_of(findings.begin(), findings.end(), isAlarm) ||
           std::any_of(verdicts.begin(), verdicts.end(), objects);
}

QJsonArray criteriaOf(const QJsonObject &order)
{
    const QJsonArray met = order["progress"]["met"].toArray();
    QJsonArray criteria;
    for (const auto &text : order.contains("progress") ? order["criteria"].toArray() : QJsonArray())
        criteria << QJsonObject{{"text", text}, {"isMet", met.contains(criteria.size() + 1)}};
    return criteria;
}

/// Every change goes in exactly one: that of its order, or else a first one with no heading.
QJsonArray sectionsOf(const QJsonObject &relay)
{
    const QJsonArray orders = relay["orders"].toArray();
    std::map<QString, QJsonArray> changes;
    for (const auto &change : relay["changes"].toArray()) {
        const QJsonValue ref = change.toObject()["issue"];
        const bool hasOrder = std::any_of(orders.begin(), orders.end(),
                                          [&](const auto &order) { return order.toObject()["ref"] == ref; });
        changes[hasOrder ? ref.toString() : QString()] << change;
    }
    const auto sectionOf = [&](const QJsonObject &order) {
        const QString ref = order["ref"].toString();
        return QJsonObject{{"ref", ref},
                           {"title", order["title"].toString()},
                           {"agent", order["agent"].toString()},
                           {"after", order["after"].toVariant().toStringList().join(", ")},
                           {"criteria", criteriaOf(order)},
                           {"usage", order["usage"]["words"].toString()},
                           {"changes", std::exchange(changes[ref], {})}};
    };
    QJsonArray sections;
    if (changes.contains({}))
        sections << sectionOf({});
    for (const auto &order : orders)
        sections << sectionOf(order.toObject());
    return sections;
}

QJsonObject asRow(QJsonObject relay)
{
    const QJsonArray orders = relay.value("orders").toArray();
    relay["sections"] = sectionsOf(relay);
    relay["standing"] = relay.value("plan")["summary"].toString();
    relay["anyDone"] = std::any_of(orders.begin(), orders.end(), [](const auto &order) {
        return order.toObject().value("progress")["state"] == "done";
    });
    // What is about several issues goes under none of them.
    if (orders.size() > 1)
        relay["issueId"] = relay.value("id");
    return relay;
}

} // namespace

InboxModel::InboxModel()
    : ReplyModel({{"direction", ""},
                  {"issue", ""},
                  {"issueId", ""},
                  {"title", ""},
                  {"lane", ""},
                  {"author", ""},
                  {"trust", ""},
                  {"time", ""},
                  {"attention", ""},
                  {"changes", QJsonArray()},
                  {"kind", ""},
                  {"sections", QJsonArray()},
                  {"issues", QJsonArray()},
                  {"choices", QJsonArray()},
                  {"standing", ""},
                  {"anyDone", false},
                  {"silent", false},
                  {"findings", QJsonArray()},
                  {"verdicts", QJsonArray()},
                  {"needsOverride", false},
                  {"mismatch", false},
                  {"startsGroup", true},
                  {"isOnBoard", false}},
                 "id")
{
    connect(this, &InboxModel::urgentChanged, this, &InboxModel::update);
    connect(this, &RowModel::rowsChanged, this, [this] {
        m_picked.removeIf([this](const QString &id) { return indexOf(id) < 0; });
        m_shown.removeIf([this](const auto &shown) { return indexOf(shown.key()) < 0; });
        m_unseen = m_picked.isEmpty() ? 0 : m_unseen;
        Q_EMIT pickedChanged();
    });
}

QJsonArray InboxModel::rowsOf(const QJsonValue &reply)
{
    QStringList issues;
    QHash<QString, std::vector<QJsonObject>> groups;
    QStringList stillListed;
    m_flagged.clear();
    m_withOwnVerbs.clear();
    m_plans.clear();
    for (const auto &value : reply.toArray()) {
        const QJsonObject relay = asRow(value.toObject());
        if (relay["kind"] == "result" || relay["kind"] == "question" || relay["silent"].toBool())
            m_withOwnVerbs << relay["id"].toString();
        if (relay["kind"] == "plan")
            m_plans[relay["id"].toString()] = relay["issues"].toVariant().toStringList();
        if (m_dismissed.contains(relay["id"].toString())) {
            stillListed << relay["id"].toString();
        } else if (relay["urgent"].toBool() == m_urgent) {
            auto &group = groups[relay["issueId"].toString()];
            if (group.empty())
                issues << relay["issueId"].toString();
            group.push_back(relay);
            if (isFlagged(relay))
                m_flagged << relay["id"].toString();
        }
    }
    m_dismissed = stillListed;
    QJsonArray rows;
    for (const QString &issue : issues) {
        bool first = true;
        for (QJsonObject &relay : groups[issue]) {
            relay["startsGroup"] = std::exchange(first, false);
            rows << relay;
        }
    }
    return rows;
}

void InboxModel::pick(const QString &id, bool picked)
{
    m_picked.removeAll(id);
    m_unseen = 0;
    if (picked && indexOf(id) >= 0 && firstUnseen(id) == 1)
        m_picked << id;
    Q_EMIT pickedChanged();
}

void InboxModel::pickAll(bool picked)
{
    m_picked.clear();
    for (int row = 0; picked && row < count(); ++row) {
        if (firstUnseen(keyAt(row)) == 1)
            m_picked << keyAt(row);
    }
    m_unseen = picked ? count() - static_cast<int>(m_picked.size()) : 0;
    Q_EMIT pickedChanged();
}

QStringList InboxModel::unflaggedPicks() const
{
    QStringList ids = m_picked;
    ids.removeIf([this](const QString &id) { return m_flagged.contains(id) || hasOwnVerbs(id); });
    return ids;
}

QString InboxModel::leftOut() const
{
    QStringList notes;
    const auto flagged =
        std::ranges::count_if(m_picked, [this](const QString &id) { return m_flagged.contains(id); });
    if (flagged > 0)
        notes << tr("Flagged, and so left out of approving together: %1.").arg(flagged);
    if (const auto others = m_picked.size() - unflaggedPicks().size() - flagged; others > 0)
        notes << tr("Left out, because each has buttons of its own: %1.").arg(others);
    if (m_unseen > 0)
        notes << tr("Not selected, because they have not been on screen: %1.").arg(m_unseen);
    return notes.join(u' ');
}

bool InboxModel::hasOwnVerbs(const QString &id) const
{
    return m_withOwnVerbs.contains(id) || std::ranges::any_of(m_plans.value(id), [this](const QString &ref) {
               return m_dropped.contains(ref);
           });
}

void InboxModel::toggleDropped(const QString &ref)
{
    if (m_dropped.removeAll(ref) == 0)
        m_dropped << ref;
    Q_EMIT droppedChanged();
    Q_EMIT pickedChanged();
}

void InboxModel::dismiss(const QStringList &ids)
{
    for (const QString &id : ids)
        m_dropped.removeIf([&](const QString &ref) { return m_plans.value(id).contains(ref); });
    Q_EMIT droppedChanged();
    m_dismissed << ids;
    update();
}

} // namespace dd
