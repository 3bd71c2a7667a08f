#include "desktop/inbox/inboxmodel.h"

namespace dd {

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
                  {"startsGroup", true},
                  {"isOnBoard", false}},
                 "id")
{
    connect(this, &InboxModel::urgentChanged, this, &InboxModel::update);
    connect(this, &RowModel::rowsChanged, this, [this] {
        if (m_picked.removeIf([this](const QString &id) { return indexOf(id) < 0; }) > 0)
            Q_EMIT pickedChanged();
    });
}

QJsonArray InboxModel::rowsOf(const QJsonValue &reply)
{
    QStringList issues;
    QHash<QString, std::vector<QJsonObject>> groups;
    QStringList stillListed;
    for (const auto &value : reply.toArray()) {
        const QJsonObject relay = value.toObject();
        if (m_dismissed.contains(relay["id"].toString())) {
            stillListed << relay["id"].toString();
        } else if (relay["urgent"].toBool() == m_urgent) {
            auto &group = groups[relay["issueId"].toString()];
            if (group.empty())
                issues << relay["issueId"].toString();
            group.push_back(relay);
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
    if (picked && indexOf(id) >= 0)
        m_picked << id;
    Q_EMIT pickedChanged();
}

void InboxModel::pickAll(bool picked)
{
    m_picked.clear();
    for (int row = 0; picked && row < count(); ++row)
        m_picked << keyAt(row);
    Q_EMIT pickedChanged();
}

void InboxModel::dismiss(const QStringList &ids)
{
    m_dismissed << ids;
    update();
}

} // namespace dd
