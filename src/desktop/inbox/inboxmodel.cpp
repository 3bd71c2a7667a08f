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
    for (const auto &value : reply.toArray()) {
        const QJsonObject relay = value.toObject();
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
    ids.removeIf([this](const QString &id) { return m_flagged.contains(id); });
    return ids;
}

QString InboxModel::leftOut() const
{
    QStringList notes;
    if (const qsizetype flagged = m_picked.size() - unflaggedPicks().size(); flagged > 0)
        notes << tr("Flagged, and so left out of approving together: %1.").arg(flagged);
    if (m_unseen > 0)
        notes << tr("Not selected, because they have not been on screen: %1.").arg(m_unseen);
    return notes.join(u' ');
}

void InboxModel::dismiss(const QStringList &ids)
{
    m_dismissed << ids;
    update();
}

} // namespace dd
