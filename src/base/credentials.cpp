#include "base/credentials.h"

#include <QRegularExpression>

namespace dd {

QString withoutCredentials(QString text)
{
    static const QRegularExpression userInfo(R"((https?://)[^/\s]*@)",
                                             QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression password(R"((://[^/\s:@]*):[^/\s]*@)");
    return text.replace(userInfo, "\\1").replace(password, "\\1@");
}

} // namespace dd
