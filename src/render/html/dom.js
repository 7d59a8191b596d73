'use strict';

// Control and direction characters could hide or reorder what is around them.
const printable = text => String(text).replace(/[\t\n\r]/g, ' ').replace(/[\p{Cc}\p{Cf}]/gu, '\ufffd');

// Children are nodes, lists of them, or text. Nothing is ever parsed as markup.
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith('on')) element.addEventListener(name.slice(2), value);
    else if (value !== undefined && value !== false) element.setAttribute(name, printable(value));
  }
  for (const child of children.flat(Infinity)) {
    if (child instanceof Node) element.append(child);
    else if (child || child === 0) element.append(printable(child));
  }
  return element;
}

const html = (tag, attributes = {}, ...children) => fill(document.createElement(tag), attributes, children);
const svg = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);

function replace(element, ...children) {
  element.textContent = '';
  return fill(element, {}, children);
}

const soft = (...children) => html('span', {class: 'soft'}, children);
const linkButton = (text, onclick) => html('button', {class: 'link', onclick}, text);
const section = (id, title, extras, ...body) =>
  html('section', {id, 'aria-label': title}, html('div', {class: 'bar'}, html('h2', {}, title), extras), body);

const numbers = new Intl.NumberFormat('en');
const count = (n, one, many = one + 's') => `${numbers.format(n)} ${n === 1 ? one : many}`;
const naturally = new Intl.Collator('en', {numeric: true}).compare;
const fileName = path => String(path || '').split('/').pop();
const joined = (items, separator) => items.map((item, i) => i ? [separator, item] : item);

function moment(seconds) {
  const date = new Date(seconds * 1000);
  return isNaN(date) ? '' : date.toISOString().slice(0, 16).replace('T', ' ') + ' UTC';
}

function groupBy(items, keyOf) {
  const groups = new Map();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key).push(item);
  }
  return groups;
}

// Each severity has a shape and a word, so that colour is never the only sign.
const SIGNS = {error: '\u2716', warning: '\u25b2', info: '\u25cf'};
const WORDS = {error: 'Fault', warning: 'Warning', info: 'Note'};
const markedAs = finding => finding ? `marked ${finding.severity}` : '';
const signOf = finding => finding ? SIGNS[finding.severity] + ' ' : '';

