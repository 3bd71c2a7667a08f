#include "desktop/replymodel.h"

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
    : ReplyModel({{"author", ""}, {"body", ""}, {"trust", ""}, {"time", ""}, {"edited", false}}, "id")
{
}

} // namespace dd
