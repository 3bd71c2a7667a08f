#include "desktop/binding/replymodel.h"

namespace dd {

void ReplyModel::setSource(LiveQuery *source)
{
    if (m_source)
        m_source->disconnect(this);
    m_source = source;
    if (source)
        connect(source, &LiveQuery::replied, this, &ReplyModel::update);
    update();
    Q_EMIT sourceChanged();
}

void ReplyModel::update()
{
    setRows(rowsOf(m_source ? m_source->reply() : QJsonValue()));
}

CommentModel::CommentModel()
    : ReplyModel(
          {{"author", ""}, {"body", ""}, {"trust", ""}, {"time", ""}, {"edited", false}, {"mine", false}},
          "id")
{
}

ItemModel::ItemModel() : ReplyModel({{"item", QJsonObject()}, {"startsGroup", false}}, "id") {}

QJsonArray ItemModel::rowsOf(const QJsonValue &reply)
{
    QJsonArray rows;
    QJsonValue group(QJsonValue::Undefined);
    for (const auto &value : reply.toArray()) {
        const QJsonObject item = value.toObject();
        rows << QJsonObject{{"id", item["id"]},
                            {"item", item},
                            {"startsGroup", std::exchange(group, item["group"]) != item["group"]}};
    }
    return rows;
}

HistoryModel::HistoryModel()
    : ReplyModel({{"kind", ""},
                  {"by", ""},
                  {"about", ""},
                  {"time", ""},
                  {"issue", ""},
                  {"title", ""},
                  {"text", ""},
                  {"reason", ""},
                  {"override", ""},
                  {"automatic", false},
                  {"lines", 0},
                  {"canWithdraw", false},
                  {"canLift", false}},
                 "id")
{
}

MemberModel::MemberModel()
    : ReplyModel({{"name", ""},
                  {"role", ""},
                  {"wants", ""},
                  {"since", ""},
                  {"isRoot", false},
                  {"here", false},
                  {"you", false}},
                 "key")
{
    connect(this, &MemberModel::requestsChanged, this, &MemberModel::update);
}

QJsonArray MemberModel::rowsOf(const QJsonValue &reply)
{
    QJsonArray members;
    for (const auto &value : reply.toArray()) {
        QJsonObject member = value.toObject();
        member["isRoot"] = member.take("root");
        if ((member["role"] == "requested") == m_requests)
            members << member;
    }
    return members;
}

} // namespace dd
