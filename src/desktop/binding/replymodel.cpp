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

} // namespace dd
