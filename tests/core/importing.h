#pragma once

#include "core/testing.h"

namespace dd::testing {

class Importing : public Gate
{
protected:
    Reply attempt(const QByteArray &bytes, QJsonObject arguments = {}, const QString &name = "export") const
    {
        writeFile(world.path(name), bytes);
        arguments["file"] = world.path(name);
        return ada.attempt("import", arguments);
    }
    QJsonValue bring(const QByteArray &bytes, const QJsonObject &arguments = {},
                     const QString &name = "export") const
    {
        return must(attempt(bytes, arguments, name));
    }
    QJsonValue issue(const char *title) const
    {
        return rowWith(ada("issue list", {{"all", true}, {"full", true}}), "title", title);
    }
    QString refOf(const char *title) const { return issue(title)["ref"].toString(); }
    QString textOn(const char *title) const { return issue(title)["description"].toString(); }
    /// Such as "A blocks B", by titles.
    QStringList links() const
    {
        QStringList all;
        for (const QJsonValue from : ada("issue list", {{"all", true}, {"full", true}}).toArray()) {
            for (const QJsonValue link : from["links"].toArray())
                all << from["title"].toString() + u' ' + link["kind"].toString() + u' ' +
                           link["title"].toString();
        }
        return all;
    }
    static QStringList readyFor(const User &user) { return column(user("ready"), "title"); }
    static QStringList words(const QJsonValue &list) { return list.toVariant().toStringList(); }
    static QString warningsOf(const QJsonValue &reply) { return words(reply["warnings"]).join(u'\n'); }
};

} // namespace dd::testing
