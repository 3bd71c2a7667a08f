#include "support/coderepo.h"

#include "support/world.h"

#include <QDateTime>

namespace dd::testing {

CodeRepo::CodeRepo(QString folder) : m_path(std::move(folder)), m_clock(QDateTime::currentSecsSinceEpoch())
{
    git({}, {"init", "--quiet", "--bare", "--template=", m_path});
}

QByteArray CodeRepo::run(const QStringList &arguments, const QByteArray &input) const
{
    return git(m_path, arguments, input);
}

QByteArray CodeRepo::tipOf(const QString &branch) const
{
    return run({"for-each-ref", "--format=%(objectname)", "refs/heads/" + branch});
}

QByteArray CodeRepo::commitCommand(const QString &message, const Files &files, const QString &branch,
                                   const QByteArray &from)
{
    const auto data = [](const QByteArray &bytes) {
        return "data " + QByteArray::number(bytes.size()) + '\n' + bytes + '\n';
    };
    QByteArray stream = "commit refs/heads/" + branch.toUtf8() +
                        "\ncommitter builder <builder@example.org> " + QByteArray::number(m_clock++) +
                        " +0000\n" + data(message.toUtf8());
    if (!from.isEmpty())
        stream += "from " + from + '\n';
    for (auto file = files.begin(); file != files.end(); ++file)
        stream += file->isNull() ? "D " + file.key().toUtf8() + '\n'
                                 : "M 100644 inline " + file.key().toUtf8() + '\n' + data(*file);
    return stream;
}

QString CodeRepo::commit(const QString &message, const Files &files, const QString &branch)
{
    const QByteArray own = tipOf(branch);
    run({"fast-import", "--quiet"},
        commitCommand(message, files, branch, own.isEmpty() ? tipOf("main") : own));
    return tipOf(branch);
}

void CodeRepo::grow(int commits)
{
    QByteArray stream;
    for (int i = 0; i < commits; ++i) {
        const QString step = QString::number(m_clock);
        stream += commitCommand("Step " + step, {{QStringLiteral("src/%1.txt").arg(i % 7), step.toUtf8()}},
                                "main", i == 0 ? tipOf("main") : "");
    }
    run({"fast-import", "--quiet"}, stream);
}

} // namespace dd::testing
