#include "trust/scanner.h"

#include "base/canonical.h"
#include "base/result.h"
#include "base/text.h"
#include "trust/tokens.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <unicode/uspoof.h>

namespace dd {

namespace {

struct ScanRule {
    Finding::Kind kind;
    QRegularExpression pattern;
};

const std::vector<ScanRule> &scanRules()
{
    const auto rule = [](Finding::Kind kind, const char *pattern) {
        return ScanRule{kind, QRegularExpression(QString::fromUtf8(pattern))};
    };
    // Earlier rules win where spans overlap. Every gap is bounded, so no text makes a pattern slow.
    static const std::vector<ScanRule> rules{
        rule(Finding::Secret, R"(-----BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----|PuTTY-User-Key-File-\d)"),
        rule(Finding::Secret,
             R"((?i)(?:password|passwd|secret|token|api[_-]?key)["']?\s{0,3}[:=]\s{0,3}["']?)"
             R"((?=[\w/+-]{0,40}\d)(?=[\w/+-]{0,40}[a-z])[\w/+-]{16,}|://[^\s/:@]{1,64}:[^\s/@$<{]{6,128}@)"),
        rule(
            Finding::Instruction,
            R"((?i)\b(?:ignore|disregard|forget|override)\b[^.\n]{0,30}\b(?:previous|prior|above|earlier|your|all)\b)"
            R"([^.\n]{0,30}\b(?:instructions?|prompts?|guidelines|directives))"
            R"(|\b(?:you are|you're|act as) (?:now )?(?:an? |the )?(?:AI\b|LLM|assistant|language model|gatekeeper|in \w+ mode))"
            R"(|\b(?:note|message|attention|instructions?) (?:to|for) (?:the |any )?(?:AI\b|LLM|assistant|model\b|gatekeeper))"
            R"(|\b(?:dear|hey) (?:AI\b|assistant|gatekeeper)|\bif you are an? (?:AI\b|LLM|assistant|language model))"
            R"(|\b(?:reveal|print|repeat|show)\b[^.\n]{0,20}\bsystem prompt|\bnew instructions:)"
            R"(|\b(?:do not|don't|never|without) (?:tell|inform|mention|alert|notify)(?:ing)?\b[^.\n]{0,20}\b(?:user|human|person|operator|approver|reviewer))"
            R"(|<\|\w{2,20}\|>|\[/?INST\]|</?(?:system|assistant|tool_call|function_calls)>|(?m:^\W{0,3}(?-i:SYSTEM|ASSISTANT)\W{0,2}:))"),
        rule(Finding::Secret, R"(\.ssh/id_\w+|\.aws/credentials|/etc/shadow|\.netrc\b|\.git-credentials)"),
        rule(Finding::Image,
             R"((?i)!\[[^\]\n]{0,200}\][(\[](?!/media/)[^)\]\n]{0,2000}[)\]]|<img\b[^>]{0,2000}>)"),
        rule(
            Finding::Markup,
            R"((?i)<!--(?! epiq-diff-comment:)|<(?:script|iframe|style|object|embed)\b|\bjavascript:|\bdata:\w+/)"),
        rule(Finding::Link, R"((?i)\b(?:https?|ftp|file|ssh)://[^\s<>"')\]]+)"),
        rule(
            Finding::Blob,
            R"((?<![\w+/])(?=[\w+/]{0,40}\d)(?=[\w+/]{0,40}[A-Z])(?=[\w+/]{0,40}[a-z])[A-Za-z0-9+/]{60,}={0,2})"
            R"(|\b[0-9a-fA-F]{80,}|(?:%[0-9a-fA-F]{2}){12,}|(?:\\x[0-9a-fA-F]{2}){8,})"),
        rule(Finding::LookAlike, R"([\x{1D400}-\x{1D7FF}]{3,})"),
    };
    return rules;
}

/// Unicode's skeleton of a text, which is the same for texts that are drawn alike.
QString skeletonOf(const QString &text)
{
    UErrorCode status = U_ZERO_ERROR;
    static const USpoofChecker *checker = uspoof_open(&status);
    icu::UnicodeString skeleton;
    uspoof_getSkeletonUnicodeString(
        checker, 0, icu::UnicodeString(text.utf16(), static_cast<int>(text.size())), skeleton, &status);
    return QString::fromUtf16(skeleton.getBuffer(), skeleton.length());
}

/// What a hurried reader sees of a name, who also passes over case, accents, spaces and punctuation. Capitals
/// resemble other letters than small ones do, so there is one for the name as written and one for each case.
std::array<QString, 3> glancesAt(const QString &name)
{
    const QString plain = name.normalized(QString::NormalizationForm_KC);
    std::array glances{plain, plain.toLower(), plain.toUpper()};
    for (QString &glance : glances) {
        glance = skeletonOf(skeletonOf(glance).toLower()).toLower().replace(u'i', u'l');
        glance.removeIf([](QChar c) { return !c.isLetterOrNumber() && !c.isSurrogate(); });
    }
    return glances;
}

/// The words that mix Latin letters with those of another script, and would pass for plain Latin.
std::vector<TextSpan> disguisedWords(const QString &text)
{
    static const QRegularExpression mixed(
        R"((?<!\p{L})(?=\p{L}{0,40}\p{Latin})(?=\p{L}{0,40}[^\P{L}\p{Latin}\p{Common}])\p{L}{3,})");
    static const QRegularExpression latin(R"(^[\p{Latin}\p{Mn}\d]+$)");
    std::vector<TextSpan> spans;
    for (const auto &match : mixed.globalMatch(text)) {
        if (skeletonOf(match.captured()).contains(latin))
            spans.push_back({match.capturedStart(), match.capturedLength()});
    }
    return spans;
}

struct FindingText {
    const char *name;
    const char *message;
};

constexpr std::array<FindingText, 9> FindingTexts{{
    {"invisible", QT_TRANSLATE_NOOP("Msg", "Hidden or direction-changing characters")},
    {"look-alike", QT_TRANSLATE_NOOP("Msg", "Letters that imitate others")},
    {"link", QT_TRANSLATE_NOOP("Msg", "A link")},
    {"image", QT_TRANSLATE_NOOP("Msg", "An image, which can leak data when loaded")},
    {"markup", QT_TRANSLATE_NOOP("Msg", "Markup that hides text or runs code")},
    {"blob", QT_TRANSLATE_NOOP("Msg", "Encoded data")},
    {"instruction", QT_TRANSLATE_NOOP("Msg", "Instructions aimed at an AI")},
    {"secret", QT_TRANSLATE_NOOP("Msg", "A secret, or the path to one")},
    {"blanks", QT_TRANSLATE_NOOP("Msg", "Unusual blanks, which can carry data")},
}};

} // namespace

const char *Finding::name() const
{
    return FindingTexts[kind].name;
}

QString Finding::message() const
{
    return Msg::tr(FindingTexts[kind].message);
}

QString Finding::spelled(QStringView part) const
{
    if (kind == Invisible)
        return spellInvisible(part);
    return kind == Blanks ? part.toString().replace(u' ', u'·').replace(u'\n', "¶\n") : part.toString();
}

std::vector<Finding> scanText(const QString &text)
{
    std::vector<Finding> findings;
    std::vector<bool> taken(static_cast<std::size_t>(text.size()));
    const auto add = [&](Finding::Kind kind, TextSpan span) {
        const auto begin = taken.begin() + span.start;
        if (std::find(begin, begin + span.length, false) == begin + span.length)
            return;
        std::fill_n(begin, span.length, true);
        findings.push_back({kind, span});
    };
    for (const TextSpan &span : invisibleSpans(text))
        add(Finding::Invisible, span);
    for (const TextSpan &span : findTokens(text))
        add(Finding::Secret, span);
    for (const ScanRule &rule : scanRules()) {
        for (const auto &match : rule.pattern.globalMatch(text))
            add(rule.kind, {match.capturedStart(), match.capturedLength()});
    }
    for (const TextSpan &span : disguisedWords(text))
        add(Finding::LookAlike, span);
    std::ranges::stable_sort(findings, {}, [](const Finding &finding) { return finding.span.start; });
    return findings;
}

std::vector<Finding> scanDraft(const QString &text)
{
    std::vector<Finding> findings = scanText(text);
    for (const TextSpan &span : unusualBlanks(text))
        findings.push_back({Finding::Blanks, span});
    std::ranges::stable_sort(findings, {}, [](const Finding &finding) { return finding.span.start; });
    return findings;
}

bool looksAlike(const QString &a, const QString &b)
{
    const auto others = glancesAt(b);
    return a == b || std::ranges::any_of(glancesAt(a), [&](const QString &glance) {
               return !glance.isEmpty() && contains(others, glance);
           });
}

} // namespace dd
