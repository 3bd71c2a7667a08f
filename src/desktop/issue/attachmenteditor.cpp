#include "desktop/issue/attachmenteditor.h"

#include "board/structure.h"
#include "service/issues/attachments.h"

#include <QBuffer>
#include <QClipboard>
#include <QGuiApplication>
#include <QImage>

namespace dd {

namespace {

/// As a PNG if that fits, or else as a JPEG that is shrunk until it does.
AttachImage pastedAttachment(const std::string &issue, QImage image)
{
    for (const char *format = "png";; format = "jpg") {
        QBuffer bytes;
        image.save(&bytes, format);
        if (std::cmp_less_equal(bytes.size(), LargestAttachment))
            return {issue, QStringLiteral("pasted.") + format, bytes.data()};
        if (format == std::string_view("jpg"))
            image = image.scaled(image.size() * 0.7, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    }
}

} // namespace

AttachmentEditor::AttachmentEditor()
{
    connect(this, &AttachmentEditor::issueChanged, m_adding, &Write::clear);
}

void AttachmentEditor::addFile(const QUrl &file)
{
    m_adding->run(project(), [request = AttachImage{m_issue.toStdString(), file.toLocalFile()}](
                                 Session &session) { return addAttachment(session, request); });
}

void AttachmentEditor::addFiles(const QList<QUrl> &files)
{
    for (const QUrl &file : files)
        addFile(file);
}

void AttachmentEditor::addPasted()
{
    const QImage image = QGuiApplication::clipboard()->image();
    if (image.isNull())
        return;
    m_adding->run(project(), [issue = m_issue.toStdString(), image](Session &session) {
        return addAttachment(session, pastedAttachment(issue, image));
    });
}

void AttachmentEditor::remove(const QString &attachment)
{
    m_removing->run(project(), [id = attachment.toStdString()](Session &session) {
        return deleteAttachment(session, id);
    });
}

} // namespace dd
