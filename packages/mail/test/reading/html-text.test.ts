import * as fc from "fast-check";
import { expect, test } from "vitest";
import { htmlToText } from "../../src/reading/html-text.ts";

test.each([
  ["paragraphs and breaks", "<p>One\n two</p><p>Three<br>four</p>", "One two\n\nThree\nfour"],
  ["entities and inline tags", "Tom &amp; <b>Jer</b>ry&nbsp;&lt;3", "Tom & Jerry <3"],
  ["lists", "<ul><li>a<li>b</ul><ol start=3><li><p>c</p><li>d</ol>", "- a\n- b\n\n3. c\n\n4. d"],
  ["a table", "<table><tr><th>Item<th>Cost<tr><td>Tea<td>3</table>", "Item | Cost\nTea | 3"],
  ["a link", '<a href="https://example.com/a"><b>the</b> page</a>.', "the page <https://example.com/a>."],
  ["a link that shows its target", '<a href="https://example.com/">example.com</a>', "example.com"],
  ["quotes", "Yes<blockquote>Sure?<blockquote>Go</blockquote></blockquote>", "Yes\n\n> Sure?\n\n> > Go"],
  ["code", "<pre>if x:\n    y</pre>", "if x:\n    y"],
  ["an unclosed head", "<head><title>T</title><meta charset=utf-8><p>Text", "Text"],
  ["a real size inside a zero one", '<div style="font-size:0"><p style="font-size:14px">Text</p></div>', "Text"],
  ["white on a dark cell", '<td bgcolor="#003366"><span style="color:#fff">Text</span></td>', "Text"],
  ["white on a picture", '<div style="background:url(x.png)"><b style="color:white">Text</b></div>', "Text"],
  ["a rule for small screens", "<style>@media (max-width:9px){.a{display:none}}</style><p class=a>Text", "Text"],
  ["a rule that the element undoes", '<style>.a{display:none}</style><p class=a style="display:block">Text', "Text"],
  ["a zero height that overflows", '<div style="height:0">Text</div>', "Text"],
])("reads %s", (_name, html, text) => {
  expect(htmlToText(html)).toBe(text);
});

const HIDING = [
  ...[
    "display:none",
    "DISPLAY : NONE !important; display:block",
    "display:/* x */none",
    "visibility:hidden",
    "opacity:0",
    "font-size:0",
    "font-size:1px",
    "font:0/0 serif",
    "max-height:0;overflow:hidden",
    "position:absolute;left:-9999px",
    "text-indent:-100em",
    "clip:rect(0,0,0,0)",
    "color:transparent",
    "color:rgba(0,0,0,0)",
    "color:#FFFFFF",
    "color:rgb(17, 34, 51);background-color:#123",
  ].map((style) => `<div style="${style}"><b>SECRET</b></div>`),
  "<div hidden><p>SECRET</p></div>",
  '<font color="white">SECRET</font>',
  '<div style="font-size:0"><i style="font-size:2em">SECRET</i></div>',
  "<!-- SECRET -->",
  "<script>SECRET</script>",
  "<template><p>SECRET</p></template>",
  '<img alt="SECRET">',
  '<style>h1, .x { display: none }</style><span class="y X">SECRET</span>',
  '<span id="z">SECRET</span><style>@import "a"; #z{display:none}</style>',
  '<a hidden href="https://example.com/SECRET">SECRET</a>',
];

test.each(HIDING)("drops %s", (html) => {
  expect(htmlToText(`<p>Before</p>${html}<p>After</p>`)).toBe("Before\n\nAfter");
});

test("keeps every visible word in order and no hidden one, however they are nested", async () => {
  const { tree } = fc.letrec((tie) => ({
    tree: fc.oneof(
      { maxDepth: 5 },
      fc.nat().map((n) => ({ html: ` w${n} `, words: [`w${n}`] })),
      fc.constantFrom(...HIDING).map((html) => ({ html, words: [] })),
      fc
        .tuple(
          fc.constantFrom("div", "span", "blockquote", "center"),
          fc.boolean(),
          fc.array(tie("tree"), { maxLength: 4 }),
        )
        .map(([tag, hidden, children]) => ({
          html: `<${tag}${hidden ? " hidden" : ""}>${children.map((child) => child.html).join("")}</${tag}>`,
          words: hidden ? [] : children.flatMap((child) => child.words),
        })),
    ),
  }));
  await fc.assert(
    fc.property(tree, ({ html, words }) => {
      expect(htmlToText(html).match(/\w+/g) ?? []).toEqual(words);
    }),
    { seed: 5, numRuns: 300 },
  );
});

test("reads through 100,000 levels of nesting", () => {
  const html = `${"<div>".repeat(100_000)}Deep<style>p{}</style>${"</div>".repeat(100_000)}<p>After</p>`;
  expect(htmlToText(html).split(/\s+/)).toEqual(["Deep", "After"]);
});

test.each([
  ["inside", `${"<div>".repeat(600)}<div hidden><div></div>SECRET</div>`],
  ["around", `<div hidden>${"<div>".repeat(600)}${"</div>".repeat(600)}SECRET</div>`],
])("an element hidden %s deep nesting stays hidden", (_name, html) => {
  const text = htmlToText(`Before${html}`);
  expect(text).toContain("Before");
  expect(text).not.toContain("SECRET");
});
