#pragma once

#include <QMap>
#include <QString>

namespace dd::testing {

/// A bare repository that an agent pushes code to.
class CodeRepo
{
public:
    /// A null content deletes the file.
    using Files = QMap<QString, QByteArray>;

    explicit CodeRepo(QString folder);

    const QString &path() const { return m_path; }
    /// A new branch starts from main. Returns the commit's id.
    QString commit(const QString &message, const Files &files, const QString &branch = "main");
    /// So many commits on main, each of which changes one of a few files.
    void grow(int commits);
    /// Later commits have this time, in seconds, and then a second more each.
    void setClock(qint64 seconds) { m_clock = seconds; }
    QByteArray run(const QStringList &arguments, const QByteArray &input = {}) const;

private:
    QByteArray commitCommand(const QString &message, const Files &files, const QString &branch,
                             const QByteArray &from);
    QByteArray tipOf(const QString &branch) const;

    QString m_path;
    qint64 m_clock;
};

} // namespace dd::testing
