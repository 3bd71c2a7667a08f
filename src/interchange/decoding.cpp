#include "interchange/decoding.h"

#include <span>
#include <unicode/ucsdet.h>
#include <unicode/unistr.h>

namespace dd {

namespace {

constexpr const char *Western = "windows-1252";

/// ICU can tell the forms of Unicode from each other and from the rest, but its choice among the rest is a
/// guess that a short file misleads.
QByteArray encodingOf(QByteArray bytes)
{
    // Or a last letter of Windows-1252 would pass for UTF-8 that is cut short.
    bytes += '\n';
    // It gives so much to a form for which it has no evidence.
    constexpr int NoConfidence = 10;
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
    ucsdet_setText(detector.getAlias(), bytes.data(), static_cast<std::int32_t>(bytes.size()), &status);
    std::int32_t count = 0;
    const UCharsetMatch **matches = ucsdet_detectAll(detector.getAlias(), &count, &status);
    for (const UCharsetMatch *match : std::span(matches, static_cast<std::size_t>(count))) {
        if (QByteArray name = ucsdet_getName(match, &status);
            name.startsWith("UTF-") && ucsdet_getConfidence(match, &status) > NoConfidence)
            return name;
    }
    return Western;
}

} // namespace

Result<QString> decodedText(const QByteArray &bytes, QStringList &warnings)
{
    if (bytes.startsWith("PK\3\4") || bytes.startsWith("\xd0\xcf\x11\xe0"))
        return fail(ErrorCode::BadImport, Msg::tr("This is a spreadsheet's own file, or an archive."),
                    Msg::tr("Save it as CSV first."));
    const QByteArray encoding = encodingOf(bytes);
    const icu::UnicodeString decoded(bytes.data(), static_cast<std::int32_t>(bytes.size()), encoding.data());
    QString text = QString::fromUtf16(decoded.getBuffer(), decoded.length());
    const auto lineOf = [&](QChar c) { return text.left(text.indexOf(c)).count(u'\n') + 1; };
    if (text.contains(QChar::Null))
        return fail(ErrorCode::BadImport,
                    Msg::tr("Line %1 holds a NUL character, which text does not.").arg(lineOf(QChar::Null)),
                    Msg::tr("Save it as UTF-8."));
    if (encoding == Western)
        warnings << Msg::tr("The file is not UTF-8, so it was read as Windows-1252. If letters look wrong, "
                            "save it as UTF-8.");
    else if (text.contains(QChar::ReplacementCharacter))
        warnings << Msg::tr("The file has damaged letters, the first on line %1.")
                        .arg(lineOf(QChar::ReplacementCharacter));
    return text.replace("\r\n", "\n").replace(u'\r', u'\n');
}

} // namespace dd
