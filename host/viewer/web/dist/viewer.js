/*! Tickloom's viewer. It includes these libraries.

== @dagrejs/dagre ==

Copyright (c) 2012-2014 Chris Pettitt

Permission is hereby granted, free of charge, to any person obtaining a copy
of this software and associated documentation files (the "Software"), to deal
in the Software without restriction, including without limitation the rights
to use, copy, modify, merge, publish, distribute, sublicense, and/or sell
copies of the Software, and to permit persons to whom the Software is
furnished to do so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in
all copies or substantial portions of the Software.

THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,
FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE
AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER
LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,
OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN
THE SOFTWARE.

== @observablehq/plot ==

Copyright 2020-2025 Observable, Inc.

Permission to use, copy, modify, and/or distribute this software for any purpose
with or without fee is hereby granted, provided that the above copyright notice
and this permission notice appear in all copies.

THE SOFTWARE IS PROVIDED "AS IS" AND THE AUTHOR DISCLAIMS ALL WARRANTIES WITH
REGARD TO THIS SOFTWARE INCLUDING ALL IMPLIED WARRANTIES OF MERCHANTABILITY AND
FITNESS. IN NO EVENT SHALL THE AUTHOR BE LIABLE FOR ANY SPECIAL, DIRECT,
INDIRECT, OR CONSEQUENTIAL DAMAGES OR ANY DAMAGES WHATSOEVER RESULTING FROM LOSS
OF USE, DATA OR PROFITS, WHETHER IN AN ACTION OF CONTRACT, NEGLIGENCE OR OTHER
TORTIOUS ACTION, ARISING OUT OF OR IN CONNECTION WITH THE USE OR PERFORMANCE OF
THIS SOFTWARE.

== d3-array, d3-axis, d3-color, d3-format, d3-interpolate, d3-scale, d3-selection, d3-shape, d3-time, d3-time-format ==

Copyright 2010-2026 Mike Bostock

Permission to use, copy, modify, and/or distribute this software for any purpose
with or without fee is hereby granted, provided that the above copyright notice
and this permission notice appear in all copies.

THE SOFTWARE IS PROVIDED "AS IS" AND THE AUTHOR DISCLAIMS ALL WARRANTIES WITH
REGARD TO THIS SOFTWARE INCLUDING ALL IMPLIED WARRANTIES OF MERCHANTABILITY AND
FITNESS. IN NO EVENT SHALL THE AUTHOR BE LIABLE FOR ANY SPECIAL, DIRECT,
INDIRECT, OR CONSEQUENTIAL DAMAGES OR ANY DAMAGES WHATSOEVER RESULTING FROM LOSS
OF USE, DATA OR PROFITS, WHETHER IN AN ACTION OF CONTRACT, NEGLIGENCE OR OTHER
TORTIOUS ACTION, ARISING OUT OF OR IN CONNECTION WITH THE USE OR PERFORMANCE OF
THIS SOFTWARE.

== d3-geo ==

Copyright 2010-2026 Mike Bostock

Permission to use, copy, modify, and/or distribute this software for any purpose
with or without fee is hereby granted, provided that the above copyright notice
and this permission notice appear in all copies.

THE SOFTWARE IS PROVIDED "AS IS" AND THE AUTHOR DISCLAIMS ALL WARRANTIES WITH
REGARD TO THIS SOFTWARE INCLUDING ALL IMPLIED WARRANTIES OF MERCHANTABILITY AND
FITNESS. IN NO EVENT SHALL THE AUTHOR BE LIABLE FOR ANY SPECIAL, DIRECT,
INDIRECT, OR CONSEQUENTIAL DAMAGES OR ANY DAMAGES WHATSOEVER RESULTING FROM LOSS
OF USE, DATA OR PROFITS, WHETHER IN AN ACTION OF CONTRACT, NEGLIGENCE OR OTHER
TORTIOUS ACTION, ARISING OUT OF OR IN CONNECTION WITH THE USE OR PERFORMANCE OF
THIS SOFTWARE.

This license applies to GeographicLib, versions 1.12 and later.

Copyright 2008-2012 Charles Karney

Permission is hereby granted, free of charge, to any person obtaining a copy of
this software and associated documentation files (the "Software"), to deal in
the Software without restriction, including without limitation the rights to
use, copy, modify, merge, publish, distribute, sublicense, and/or sell copies of
the Software, and to permit persons to whom the Software is furnished to do so,
subject to the following conditions:

The above copyright notice and this permission notice shall be included in all
copies or substantial portions of the Software.

THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY, FITNESS
FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT.  IN NO EVENT SHALL THE AUTHORS OR
COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER LIABILITY, WHETHER
IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM, OUT OF OR IN
CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN THE SOFTWARE.

== d3-path ==

Copyright 2015-2026 Mike Bostock

Permission to use, copy, modify, and/or distribute this software for any purpose
with or without fee is hereby granted, provided that the above copyright notice
and this permission notice appear in all copies.

THE SOFTWARE IS PROVIDED "AS IS" AND THE AUTHOR DISCLAIMS ALL WARRANTIES WITH
REGARD TO THIS SOFTWARE INCLUDING ALL IMPLIED WARRANTIES OF MERCHANTABILITY AND
FITNESS. IN NO EVENT SHALL THE AUTHOR BE LIABLE FOR ANY SPECIAL, DIRECT,
INDIRECT, OR CONSEQUENTIAL DAMAGES OR ANY DAMAGES WHATSOEVER RESULTING FROM LOSS
OF USE, DATA OR PROFITS, WHETHER IN AN ACTION OF CONTRACT, NEGLIGENCE OR OTHER
TORTIOUS ACTION, ARISING OUT OF OR IN CONNECTION WITH THE USE OR PERFORMANCE OF
THIS SOFTWARE.

== d3-scale-chromatic ==

Copyright 2010-2026 Mike Bostock

Permission to use, copy, modify, and/or distribute this software for any purpose
with or without fee is hereby granted, provided that the above copyright notice
and this permission notice appear in all copies.

THE SOFTWARE IS PROVIDED "AS IS" AND THE AUTHOR DISCLAIMS ALL WARRANTIES WITH
REGARD TO THIS SOFTWARE INCLUDING ALL IMPLIED WARRANTIES OF MERCHANTABILITY AND
FITNESS. IN NO EVENT SHALL THE AUTHOR BE LIABLE FOR ANY SPECIAL, DIRECT,
INDIRECT, OR CONSEQUENTIAL DAMAGES OR ANY DAMAGES WHATSOEVER RESULTING FROM LOSS
OF USE, DATA OR PROFITS, WHETHER IN AN ACTION OF CONTRACT, NEGLIGENCE OR OTHER
TORTIOUS ACTION, ARISING OUT OF OR IN CONNECTION WITH THE USE OR PERFORMANCE OF
THIS SOFTWARE.

Apache-Style Software License for ColorBrewer software and ColorBrewer Color Schemes

Copyright 2002 Cynthia Brewer, Mark Harrower, and The Pennsylvania State University

Licensed under the Apache License, Version 2.0 (the "License"); you may not use
this file except in compliance with the License. You may obtain a copy of the
License at

http://www.apache.org/licenses/LICENSE-2.0

Unless required by applicable law or agreed to in writing, software distributed
under the License is distributed on an "AS IS" BASIS, WITHOUT WARRANTIES OR
CONDITIONS OF ANY KIND, either express or implied. See the License for the
specific language governing permissions and limitations under the License.

== three ==

The MIT License

Copyright © 2010-2026 three.js authors

Permission is hereby granted, free of charge, to any person obtaining a copy
of this software and associated documentation files (the "Software"), to deal
in the Software without restriction, including without limitation the rights
to use, copy, modify, merge, publish, distribute, sublicense, and/or sell
copies of the Software, and to permit persons to whom the Software is
furnished to do so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in
all copies or substantial portions of the Software.

THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,
FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE
AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER
LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,
OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN
THE SOFTWARE.
*/
"use strict";(()=>{async function cb(){let e=atob(document.getElementById("data")?.textContent??""),t=new Uint8Array(e.length).map((n,i)=>e.charCodeAt(i));return new Response(new Blob([t]).stream().pipeThrough(new DecompressionStream("gzip"))).json()}var ko=["#4cc2ff","#ff9d45"],Wi=["A","B"],Ru="#d5dae6",kR="#5aa9ff #ff7a6b #ffd24a #4fdca4 #c792ff #ff8fd0 #5fe0ee #b5e061 #ffab5e #a9b4ff #d9b38c #c8d0dc",ub=kR.split(" "),Fs=["#3b3f9e","#a23ba6","#f0605d","#fdae4b","#fcf6a4"];function fb(e){let t=2166136261;for(let n=0;n<e.length;n++)t=Math.imul(t^e.charCodeAt(n),16777619);return(Math.imul(t^t>>>15,739982445)>>>0)/2**32}function Jr(e){return ub[e%ub.length]}var ml=class{constructor(t=0){this.first=t}first;colours=new Map;of(t){let n=this.colours.get(t)??Jr(this.first+this.colours.size);return this.colours.set(t,n),n}},Fo=class{kinds=new Map;of(t,n){let i=this.kinds.get(t)??new ml;return this.kinds.set(t,i),i.of(n)}};function br(e){let t=i=>String(Math.floor(i)).padStart(2,"0"),n=Math.floor(e/20);return n<3600?`${Math.floor(n/60)}:${t(n%60)}.${t(e%20*5)}`:`${Math.floor(n/3600)}:${t(n/60%60)}:${t(n%60)}`}function Le(e,t=4){return e==null?"\u2013":String(Math.abs(e)>=10**t?Math.round(e):Number(e.toPrecision(t)))}function lm(e){return`${Le(e*100,3)}%`}function gl(e,t){return`${e.toLocaleString("en")} ${t}${e===1?"":"s"}`}function ks(e,t){return e.length>t?`${e.slice(0,t-1)}\u2026`:e}function hb(e,t,n){for(let[i,r]of Object.entries(t))r!==!1&&e.setAttribute(i,r===!0?"":String(r));return an(e,n)}function an(e,t){return e.replaceChildren(...t.filter(n=>!!n)),e}function Bo(e,t){e.textContent!==t&&(e.textContent=t)}function K(e,t={},...n){return hb(document.createElement(e),t,n)}function ii(e,t={},...n){return hb(document.createElementNS("http://www.w3.org/2000/svg",e),t,n)}function wi(e,t,n={}){let i=K("button",{type:"button",...n},e);return i.addEventListener("click",t),i}function ri(e,t,n,i){let r=K("select",{"aria-label":e},...t.map(s=>K("option",{},s)));return r.selectedIndex=n,r.addEventListener("change",()=>i(r.selectedIndex)),r}function Gn(e,t){return K("label",{class:"labelled"},K("span",{},e),t)}function Si(e){let t=K("i",{class:"swatch"});return t.style.background=e,t}function Pu(e,t,n){return K("span",{class:"ramp"},Le(e,3),Si(`linear-gradient(90deg, ${Fs})`),Le(t,3),n&&` ${n}`)}function Mr(e,t){return K("div",{class:"legend"},t&&K("b",{},t),...e.map(([n,i])=>K("span",{},Si(i),n)))}function Ce(e,...t){return K("section",{class:"card"},K("h2",{},e),...t)}function zo(...e){return e.some(Boolean)&&K("div",{class:"cards"},...e)}function yl(...e){return e.some(Boolean)&&K("div",{class:"column"},...e)}function In(e,t){return K("div",{class:"scroller",tabindex:0,role:"region","aria-label":e},t)}function Ei(e,t){let n=(i,r)=>K(r?"td":"th",{"data-heading":typeof e[r]=="string"&&e[r]},i);return K("table",{},e.length>0&&K("thead",{},K("tr",{},...e.map(i=>K("th",{},i)))),K("tbody",{},...t.map(i=>K("tr",{},...i.map(n)))))}function _l(e){return K("p",{},...e.split(/`([^`]*)`/).map((t,n)=>n%2?K("code",{},t):t))}function Iu(e){return e.length>0&&K("div",{class:"warnings",role:"note"},...e.map(_l))}function Lu(e,t){let n=0;new ResizeObserver(()=>{e.clientWidth===n||e.clientWidth===0||(n=e.clientWidth,requestAnimationFrame(()=>t(n)))}).observe(e)}var Nb=Object.defineProperty,BR=(e,t,n)=>t in e?Nb(e,t,{enumerable:!0,configurable:!0,writable:!0,value:n}):e[t]=n,zR=(e,t)=>{for(var n in t)Nb(e,n,{get:t[n],enumerable:!0})},VR=(e,t,n)=>BR(e,typeof t!="symbol"?t+"":t,n),gm={};zR(gm,{Graph:()=>Xi,alg:()=>_m});var GR=Object.defineProperty,Db=(e,t)=>{for(var n in t)GR(e,n,{get:t[n],enumerable:!0})},ym=class{constructor(e){this._isDirected=!0,this._isMultigraph=!1,this._isCompound=!1,this._nodes=Object.create(null),this._in=Object.create(null),this._preds=Object.create(null),this._out=Object.create(null),this._sucs=Object.create(null),this._edgeObjs=Object.create(null),this._edgeLabels=Object.create(null),this._nodeCount=0,this._edgeCount=0,this._defaultNodeLabelFn=()=>{},this._defaultEdgeLabelFn=()=>{},e&&(this._isDirected="directed"in e?e.directed:!0,this._isMultigraph="multigraph"in e?e.multigraph:!1,this._isCompound="compound"in e?e.compound:!1),this._isCompound&&(this._parent=Object.create(null),this._children=Object.create(null),this._children["\0"]=Object.create(null))}isDirected(){return this._isDirected}isMultigraph(){return this._isMultigraph}isCompound(){return this._isCompound}setGraph(e){return this._label=e,this}graph(){return this._label}setDefaultNodeLabel(e){return typeof e!="function"?this._defaultNodeLabelFn=()=>e:this._defaultNodeLabelFn=e,this}nodeCount(){return this._nodeCount}nodes(){return Object.keys(this._nodes)}sources(){return this.nodes().filter(e=>this.inEdges(e).length===0)}sinks(){return this.nodes().filter(e=>this.outEdges(e).length===0)}setNodes(e,t){let n=arguments.length>1;return e.forEach(i=>{n?this.setNode(i,t):this.setNode(i)}),this}setNode(e,t){return e in this._nodes?(arguments.length>1&&(this._nodes[e]=t),this):(this._nodes[e]=arguments.length>1?t:this._defaultNodeLabelFn(e),this._isCompound&&(this._parent[e]="\0",this._children[e]=Object.create(null),this._children["\0"][e]=!0),this._in[e]=Object.create(null),this._preds[e]=Object.create(null),this._out[e]=Object.create(null),this._sucs[e]=Object.create(null),++this._nodeCount,this)}node(e){return this._nodes[e]}hasNode(e){return e in this._nodes}removeNode(e){if(e in this._nodes){let t=n=>this.removeEdge(this._edgeObjs[n]);delete this._nodes[e],this._isCompound&&(this._removeFromParentsChildList(e),delete this._parent[e],this.children(e).forEach(n=>{this.setParent(n)}),delete this._children[e]),Object.keys(this._in[e]).forEach(t),delete this._in[e],delete this._preds[e],Object.keys(this._out[e]).forEach(t),delete this._out[e],delete this._sucs[e],--this._nodeCount}return this}setParent(e,t){if(!this._isCompound)throw new Error("Cannot set parent in a non-compound graph");if(e+="",t===void 0)t="\0";else{t+="";for(let n=t;n!==void 0;n=this.parent(n))if(n===e)throw new Error("Setting "+t+" as parent of "+e+" would create a cycle");this.setNode(t)}return this.setNode(e),this._removeFromParentsChildList(e),this._parent[e]=t,this._children[t][e]=!0,this}parent(e){if(this._isCompound){let t=this._parent[e];if(t!=="\0")return t}}children(e="\0"){if(this._isCompound){let t=this._children[e];if(t)return Object.keys(t)}else{if(e==="\0")return this.nodes();if(this.hasNode(e))return[]}return[]}predecessors(e){let t=this._preds[e];if(t)return Object.keys(t)}successors(e){let t=this._sucs[e];if(t)return Object.keys(t)}neighbors(e){let t=this.predecessors(e);if(t){let n=new Set(t),i=this.successors(e);if(i)for(let r of i)n.add(r);return Array.from(n.values())}}isLeaf(e){var t;let n;return this.isDirected()?n=this.successors(e):n=this.neighbors(e),((t=n?.length)!=null?t:0)===0}filterNodes(e){let t=new this.constructor({directed:this._isDirected,multigraph:this._isMultigraph,compound:this._isCompound});t.setGraph(this.graph()),Object.entries(this._nodes).forEach(([r,s])=>{e(r)&&t.setNode(r,s)}),Object.values(this._edgeObjs).forEach(r=>{t.hasNode(r.v)&&t.hasNode(r.w)&&t.setEdge(r,this.edge(r))});let n=Object.create(null),i=r=>{let s=this.parent(r);return s==null||t.hasNode(s)?(n[r]=s,s):s in n?n[s]:i(s)};return this._isCompound&&t.nodes().forEach(r=>t.setParent(r,i(r))),t}setDefaultEdgeLabel(e){return typeof e!="function"?this._defaultEdgeLabelFn=()=>e:this._defaultEdgeLabelFn=e,this}edgeCount(){return this._edgeCount}edges(){return Object.values(this._edgeObjs)}setPath(e,t){if(e.length===0)return this;let n=arguments.length>1;return e.reduce((i,r)=>(n?this.setEdge(i,r,t):this.setEdge(i,r),r)),this}setEdge(e,t,n,i){let r,s,o,a,l=!1;typeof e=="object"&&e!==null&&"v"in e?(r=e.v,s=e.w,o=e.name,arguments.length===2&&(a=t,l=!0)):(r=e,s=t,o=i,arguments.length>2&&(a=n,l=!0)),r=""+r,s=""+s,o!==void 0&&(o=""+o);let c=xl(this._isDirected,r,s,o);if(c in this._edgeLabels)return l&&(this._edgeLabels[c]=a),this;if(o!==void 0&&!this._isMultigraph)throw new Error("Cannot set a named edge when isMultigraph = false");this.setNode(r),this.setNode(s),this._edgeLabels[c]=l?a:this._defaultEdgeLabelFn(r,s,o);let u=HR(this._isDirected,r,s,o);return r=u.v,s=u.w,Object.freeze(u),this._edgeObjs[c]=u,db(this._preds[s],r),db(this._sucs[r],s),this._in[s][c]=u,this._out[r][c]=u,this._edgeCount++,this}edge(e,t,n){let i=arguments.length===1?cm(this._isDirected,e):xl(this._isDirected,e,t,n);return this._edgeLabels[i]}edgeAsObj(e,t,n){let i=arguments.length===1?this.edge(e):this.edge(e,t,n);return typeof i!="object"||i===null?{label:i}:i}hasEdge(e,t,n){return(arguments.length===1?cm(this._isDirected,e):xl(this._isDirected,e,t,n))in this._edgeLabels}removeEdge(e,t,n){let i=arguments.length===1?cm(this._isDirected,e):xl(this._isDirected,e,t,n),r=this._edgeObjs[i];if(r){let s=r.v,o=r.w;delete this._edgeLabels[i],delete this._edgeObjs[i],pb(this._preds[o],s),pb(this._sucs[s],o),delete this._in[o][i],delete this._out[s][i],this._edgeCount--}return this}inEdges(e,t){return this.isDirected()?this.filterEdges(this._in[e],e,t):this.nodeEdges(e,t)}outEdges(e,t){return this.isDirected()?this.filterEdges(this._out[e],e,t):this.nodeEdges(e,t)}nodeEdges(e,t){if(e in this._nodes)return this.filterEdges(Object.assign(Object.create(null),this._in[e],this._out[e]),e,t)}_removeFromParentsChildList(e){delete this._children[this._parent[e]][e]}filterEdges(e,t,n){if(!e)return;let i=Object.values(e);return n==null?i:i.filter(r=>r.v===t&&r.w===n||r.v===n&&r.w===t)}};function db(e,t){e[t]?e[t]++:e[t]=1}function pb(e,t){e[t]!==void 0&&!--e[t]&&delete e[t]}function xl(e,t,n,i){let r=""+t,s=""+n;if(!e&&r>s){let o=r;r=s,s=o}return r+""+s+""+(i===void 0?"\0":i)}function HR(e,t,n,i){let r=""+t,s=""+n;if(!e&&r>s){let a=r;r=s,s=a}let o={v:r,w:s};return i!=null&&(o.name=i),o}function cm(e,t){return xl(e,t.v,t.w,t.name)}var WR={};Db(WR,{read:()=>YR,write:()=>$R});function $R(e){let t={options:{directed:e.isDirected(),multigraph:e.isMultigraph(),compound:e.isCompound()},nodes:XR(e),edges:qR(e)},n=e.graph();return n!==void 0&&(t.value=structuredClone(n)),t}function XR(e){return e.nodes().map(t=>{let n=e.node(t),i=e.parent(t),r={v:t};return n!==void 0&&(r.value=n),i!==void 0&&(r.parent=i),r})}function qR(e){return e.edges().map(t=>{let n=e.edge(t),i={v:t.v,w:t.w};return t.name!==void 0&&(i.name=t.name),n!==void 0&&(i.value=n),i})}function YR(e){let t=new ym(e.options);return e.value!==void 0&&t.setGraph(e.value),e.nodes.forEach(n=>{t.setNode(n.v,n.value),n.parent!=null&&t.setParent(n.v,n.parent)}),e.edges.forEach(n=>{t.setEdge({v:n.v,w:n.w,name:n.name},n.value)}),t}var _m={};Db(_m,{CycleException:()=>Du,bellmanFord:()=>Ob,components:()=>KR,dijkstra:()=>Nu,dijkstraAll:()=>tP,findCycles:()=>nP,floydWarshall:()=>rP,isAcyclic:()=>oP,postorder:()=>uP,preorder:()=>fP,prim:()=>hP,shortestPaths:()=>dP,tarjan:()=>Fb,topsort:()=>Bb});var jR=()=>1;function Ob(e,t,n,i){return ZR(e,String(t),n||jR,i||function(r){var s;return(s=e.outEdges(r))!=null?s:[]})}function ZR(e,t,n,i){let r=Object.create(null),s,o=0,a=e.nodes(),l=function(h,f){let d=h.v===f?h.w:h.v,p=r[f],y=r[d];if(!p||!y)return;let m=n(h);p.distance+m<y.distance&&(r[d]={distance:p.distance+m,predecessor:f},s=!0)},c=function(){a.forEach(function(h){i(h).forEach(function(f){l(f,h)})})};a.forEach(function(h){let f=h===t?0:Number.POSITIVE_INFINITY;r[h]={distance:f,predecessor:""}});let u=a.length;for(let h=1;h<u&&(s=!1,o++,c(),!!s);h++);if(o===u-1&&(s=!1,c(),s))throw new Error("The graph contains a negative weight cycle");return r}function KR(e){let t=new Set,n=[],i;function r(s){var o,a;t.has(s)||(t.add(s),i.push(s),(o=e.successors(s))==null||o.forEach(r),(a=e.predecessors(s))==null||a.forEach(r))}return e.nodes().forEach(function(s){i=[],r(s),i.length&&n.push(i)}),n}var Ub=class{constructor(){this._arr=[],this._keyIndices=new Map}size(){return this._arr.length}keys(){return this._arr.map(e=>e.key)}has(e){return this._keyIndices.has(String(e))}priority(e){let t=this._keyIndices.get(String(e));if(t!==void 0)return this._arr[t].priority}min(){if(this.size()===0)throw new Error("Queue underflow");return this._arr[0].key}add(e,t){let n=this._keyIndices,i=String(e);if(!n.has(i)){let r=this._arr,s=r.length;return n.set(i,s),r.push({key:i,priority:t}),this._decrease(s),!0}return!1}removeMin(){if(this.size()===0)throw new Error("Queue underflow");this._swap(0,this._arr.length-1);let e=this._arr.pop();return this._keyIndices.delete(e.key),this._heapify(0),e.key}decrease(e,t){let n=this._keyIndices.get(String(e));if(n===void 0)throw new Error(`Key not found: ${e}`);let i=this._arr[n].priority;if(t>i)throw new Error(`New priority is greater than current priority. Key: ${e} Old: ${i} New: ${t}`);this._arr[n].priority=t,this._decrease(n)}_heapify(e){let t=this._arr,n=2*e,i=n+1,r=e;n<t.length&&(r=t[n].priority<t[r].priority?n:r,i<t.length&&(r=t[i].priority<t[r].priority?i:r),r!==e&&(this._swap(e,r),this._heapify(r)))}_decrease(e){let t=this._arr,n=t[e].priority,i;for(;e!==0&&(i=e>>1,!(t[i].priority<n));)this._swap(e,i),e=i}_swap(e,t){let n=this._arr,i=this._keyIndices,r=n[e],s=n[t];n[e]=s,n[t]=r,i.set(s.key,e),i.set(r.key,t)}},JR=()=>1;function Nu(e,t,n,i){let r=function(s){var o;return(o=e.outEdges(s))!=null?o:[]};return QR(e,String(t),n||JR,i||r)}function QR(e,t,n,i){let r=Object.create(null),s=new Ub,o,a,l=function(c){let u=c.v!==o?c.v:c.w,h=r[u];if(!h)return;let f=n(c),d=a.distance+f;if(f<0)throw new Error("dijkstra does not allow negative edge weights. Bad edge: "+c+" Weight: "+f);d<h.distance&&(h.distance=d,h.predecessor=o,s.decrease(u,d))};for(e.nodes().forEach(function(c){let u=c===t?0:Number.POSITIVE_INFINITY;r[c]={distance:u,predecessor:""},s.add(c,u)});s.size()>0;){o=s.removeMin();let c=r[o];if(!c||c.distance===Number.POSITIVE_INFINITY)break;a=c,i(o).forEach(l)}return r}function tP(e,t,n){return e.nodes().reduce(function(i,r){return i[r]=Nu(e,r,t,n),i},Object.create(null))}function Fb(e){return kb(e,(t,n)=>{var i;(i=e.successors(n))==null||i.forEach(r=>t(r))})}function eP(e){return kb(e,(t,n,i)=>{var r;(r=e.nodeEdges(n))==null||r.forEach(s=>{s!==i&&t(s.v===n?s.w:s.v,s)})})}function kb(e,t){let n=0,i=[],r=new Map,s=[];function o(a,l){let c={onStack:!0,lowlink:n,index:n++};if(r.set(a,c),i.push(a),t((u,h)=>{if(r.has(u)){let f=r.get(u);f!=null&&f.onStack&&(c.lowlink=Math.min(c.lowlink,f.index))}else{o(u,h);let f=r.get(u);f&&(c.lowlink=Math.min(c.lowlink,f.lowlink))}},a,l),c.lowlink===c.index){let u=[],h;do{h=i.pop();let f=r.get(h);f&&(f.onStack=!1),u.push(h)}while(a!==h);s.push(u)}}return e.nodes().forEach(function(a){r.has(a)||o(a)}),s}function nP(e){let t;return e.isDirected()?t=Fb(e):t=eP(e),t.filter(function(n){var i;let r=n[0];return r?n.length>1||n.length===1&&((i=e.outEdges(r,r))!=null?i:[]).length>0:!1})}var iP=()=>1;function rP(e,t,n){return sP(e,t||iP,n||function(i){var r;return(r=e.outEdges(i))!=null?r:[]})}function sP(e,t,n){let i=Object.create(null),r=e.nodes();return r.forEach(function(s){let o=Object.create(null);i[s]=o,o[s]={distance:0,predecessor:""},r.forEach(function(a){s!==a&&(o[a]={distance:Number.POSITIVE_INFINITY,predecessor:""})}),n(s).forEach(function(a){let l=a.v===s?a.w:a.v,c=t(a),u=o[l];(!u||c<u.distance)&&(o[l]={distance:c,predecessor:s})})}),r.forEach(function(s){let o=i[s];o&&r.forEach(function(a){let l=i[a];l&&r.forEach(function(c){let u=l[s],h=o[c],f=l[c];if(u&&h&&f){let d=u.distance+h.distance;d<f.distance&&(f.distance=d,f.predecessor=h.predecessor)}})})}),i}var Du=class extends Error{constructor(e){super(e),this.name="CycleException"}};function Bb(e){let t=new Set,n=new Set,i=[];function r(s){var o;if(n.has(s))throw new Du;t.has(s)||(n.add(s),t.add(s),(o=e.predecessors(s))==null||o.forEach(r),n.delete(s),i.push(s))}if(e.sinks().forEach(r),t.size!==e.nodeCount())throw new Du;return i}function oP(e){if(e.isDirected()){try{Bb(e)}catch(t){if(t instanceof Du)return!1;throw t}return!0}return aP(e)}function aP(e){let t=new Set;function n(i,r){var s;t.add(i);for(let o of(s=e.nodeEdges(i))!=null?s:[]){if(o===r)continue;let a=o.v===i?o.w:o.v;if(t.has(a)||n(a,o))return!0}return!1}for(let i of e.nodes())if(!t.has(i)&&n(i))return!1;return!0}function lP(e,t,n,i,r){Array.isArray(t)||(t=[t]);let s=(a=>{var l;return(l=e.isDirected()?e.successors(a):e.neighbors(a))!=null?l:[]}),o=new Set;return t.forEach(function(a){if(!e.hasNode(a))throw new Error("Graph does not have node: "+a);r=cP(a,n==="post",o,s,i,r)}),r}function cP(e,t,n,i,r,s){if(n.has(e))return s;let o=[],a=l=>{n.add(l),t||(s=r(s,l)),o.push({node:l,neighbors:i(l),next:0})};for(a(e);o.length>0;){let l=o[o.length-1];if(l.next<l.neighbors.length){let c=l.neighbors[l.next++];n.has(c)||a(c)}else o.pop(),t&&(s=r(s,l.node))}return s}function zb(e,t,n){return lP(e,t,n,function(i,r){return i.push(r),i},[])}function uP(e,t){return zb(e,t,"post")}function fP(e,t){return zb(e,t,"pre")}function hP(e,t){var n;let i=new ym({directed:!1}),r=new Map,s=new Ub,o;function a(u){let h=u.v===o?u.w:u.v,f=s.priority(h);if(f!==void 0){let d=t(u);d<f&&(r.set(h,o),s.decrease(h,d))}}if(e.nodeCount()===0)return i;e.nodes().forEach(function(u){s.add(u,Number.POSITIVE_INFINITY),i.setNode(u)});let l=e.nodes()[0];l!==void 0&&s.decrease(l,0);let c=!1;for(;s.size()>0;){if(o=s.removeMin(),r.has(o))i.setEdge(o,r.get(o));else{if(c)throw new Error("Input graph is not connected: "+e);c=!0}(n=e.nodeEdges(o))==null||n.forEach(a)}return i}function dP(e,t,n,i){return pP(e,t,n,i??(r=>{var s;return(s=e.outEdges(r))!=null?s:[]}))}function pP(e,t,n,i){if(n===void 0)return Nu(e,t,n,i);let r=!1,s=e.nodes();for(let o=0;o<s.length;o++){let a=s[o];if(a===void 0)continue;let l=i(a);for(let c=0;c<l.length;c++){let u=l[c];u&&n(u)<0&&(r=!0)}if(r)return Ob(e,t,n,i)}return Nu(e,t,n,i)}var Xi=ym;function Go(e,t,n,i){let r=i;for(;e.hasNode(r);)r=xm(i);return n.dummy=t,e.setNode(r,n),r}function mP(e){let t=new Xi().setGraph(e.graph());return e.nodes().forEach(n=>t.setNode(n,e.node(n))),e.edges().forEach(n=>{let i=t.edge(n.v,n.w)||{weight:0,minlen:1},r=e.edge(n);t.setEdge(n.v,n.w,{weight:i.weight+r.weight,minlen:Math.max(i.minlen,r.minlen)})}),t}function Vb(e){let t=new Xi({multigraph:e.isMultigraph()}).setGraph(e.graph());return e.nodes().forEach(n=>{e.children(n).length||t.setNode(n,e.node(n))}),e.edges().forEach(n=>{t.setEdge(n,e.edge(n))}),t}function mb(e,t){let n=e.x,i=e.y,r=t.x-n,s=t.y-i,o=e.width/2,a=e.height/2;if(!r&&!s)throw new Error("Not possible to find intersection inside of the rectangle");let l,c;return r===0||Math.abs(s)*o>Math.abs(r)*a?(s<0&&(a=-a),l=a*r/s,c=a):(r<0&&(o=-o),l=o,c=o*s/r),{x:n+l,y:i+c}}function Uu(e){let t=vl(Hb(e)+1).map(()=>[]);return e.nodes().forEach(n=>{let i=e.node(n),r=i.rank;r!==void 0&&(t[r]||(t[r]=[]),t[r][i.order]=n)}),t}function gP(e){let t=e.nodes().map(i=>{let r=e.node(i).rank;return r===void 0?Number.MAX_VALUE:r}),n=$i(Math.min,t);e.nodes().forEach(i=>{let r=e.node(i);Object.hasOwn(r,"rank")&&(r.rank-=n)})}function yP(e){let t=e.nodes().map(o=>e.node(o).rank).filter(o=>o!==void 0),n=$i(Math.min,t),i=[];e.nodes().forEach(o=>{let a=e.node(o).rank-n;i[a]||(i[a]=[]),i[a].push(o)});let r=0,s=e.graph().nodeRankFactor;Array.from(i).forEach((o,a)=>{o===void 0&&a%s!==0?--r:o!==void 0&&r&&o.forEach(l=>e.node(l).rank+=r)})}function gb(e,t,n,i){let r={width:0,height:0};return arguments.length>=4&&(r.rank=n,r.order=i),Go(e,"border",r,t)}function _P(e,t=Gb){let n=[];for(let i=0;i<e.length;i+=t){let r=e.slice(i,i+t);n.push(r)}return n}var Gb=65535;function $i(e,t){if(t.length>Gb){let n=_P(t);return e(...n.map(i=>e(...i)))}else return e(...t)}function Hb(e){let t=e.nodes().map(n=>{let i=e.node(n).rank;return i===void 0?Number.MIN_VALUE:i});return $i(Math.max,t)}function xP(e,t){let n={lhs:[],rhs:[]};return e.forEach(i=>{t(i)?n.lhs.push(i):n.rhs.push(i)}),n}function vP(e,t){return t()}var bP=0;function xm(e){let t=++bP;return e+(""+t)}function vl(e,t,n=1){t==null&&(t=e,e=0);let i=s=>s<t;n<0&&(i=s=>t<s);let r=[];for(let s=e;i(s);s+=n)r.push(s);return r}function Ou(e,t){let n={};for(let i of t)e[i]!==void 0&&(n[i]=e[i]);return n}function Fu(e,t){let n;return typeof t=="string"?n=i=>i[t]:n=t,Object.entries(e).reduce((i,[r,s])=>(i[r]=n(s,r),i),Object.create(null))}var ku="\0";function Wb(e,t,n){var i,r,s,o,a,l;if(!(e&&t&&n&&t.dummy==="edge"&&n.dummy==="edge"&&t.edgeObj&&n.edgeObj&&Object.hasOwn(e,t.edgeObj.v)&&e[t.edgeObj.v]&&Object.hasOwn(e,n.edgeObj.v)&&e[n.edgeObj.v]&&Object.hasOwn(e,t.edgeObj.w)&&e[t.edgeObj.w]&&Object.hasOwn(e,n.edgeObj.w)&&e[n.edgeObj.w]))return 0;let c=!0;t.edgeObj.w===n.edgeObj.w&&(c=!1);let u=c?((r=(i=e[t.edgeObj.v])==null?void 0:i.rank)!=null?r:NaN)+1:((o=(s=e[t.edgeObj.w])==null?void 0:s.rank)!=null?o:NaN)-1,h=Object.entries(e).find(y=>{var m,g;return((m=y[1].edgeObj)==null?void 0:m.v)===t.edgeObj.v&&((g=y[1].edgeObj)==null?void 0:g.w)===t.edgeObj.w&&y[1].rank===u}),f=Object.entries(e).find(y=>{var m,g;return((m=y[1].edgeObj)==null?void 0:m.v)===n.edgeObj.v&&((g=y[1].edgeObj)==null?void 0:g.w)===n.edgeObj.w&&y[1].rank===u});if(!h||!f)return 0;let d=(a=h[1].order)!=null?a:NaN,p=(l=f[1].order)!=null?l:NaN;return isNaN(d-p)?0:d-p}var MP=class{constructor(){VR(this,"_sentinel");let e={};e._next=e._prev=e,this._sentinel=e}dequeue(){let e=this._sentinel,t=e._prev;if(t!==e)return yb(t),t}enqueue(e){let t=this._sentinel;e._prev&&e._next&&yb(e),e._next=t._next,t._next._prev=e,t._next=e,e._prev=t}toString(){let e=[],t=this._sentinel,n=t._prev;for(;n!==t;)e.push(JSON.stringify(n,wP)),n=n._prev;return"["+e.join(", ")+"]"}};function yb(e){e._prev._next=e._next,e._next._prev=e._prev,delete e._next,delete e._prev}function wP(e,t){if(e!=="_next"&&e!=="_prev")return t}var SP=MP,EP=()=>1;function TP(e,t){if(e.nodeCount()<=1)return[];let n=CP(e,t||EP);return AP(n.graph,n.buckets,n.zeroIdx).flatMap(i=>e.outEdges(i.v,i.w)||[])}function AP(e,t,n){var i;let r=[],s=t[t.length-1],o=t[0],a;for(;e.nodeCount();){for(;a=o.dequeue();)um(e,t,n,a);for(;a=s.dequeue();)um(e,t,n,a);if(e.nodeCount()){for(let l=t.length-2;l>0;--l)if(a=(i=t[l])==null?void 0:i.dequeue(),a){r=r.concat(um(e,t,n,a,!0)||[]);break}}}return r}function um(e,t,n,i,r){let s=[],o=r?s:void 0;return(e.inEdges(i.v)||[]).forEach(a=>{let l=e.edge(a),c=e.node(a.v);r&&s.push({v:a.v,w:a.w}),c.out-=l,mm(t,n,c)}),(e.outEdges(i.v)||[]).forEach(a=>{let l=e.edge(a),c=a.w,u=e.node(c);u.in-=l,mm(t,n,u)}),e.removeNode(i.v),o}function CP(e,t){let n=new Xi,i=0,r=0;e.nodes().forEach(a=>{n.setNode(a,{v:a,in:0,out:0})}),e.edges().forEach(a=>{let l=n.edge(a.v,a.w)||0,c=t(a),u=l+c;n.setEdge(a.v,a.w,u);let h=n.node(a.v),f=n.node(a.w);r=Math.max(r,h.out+=c),i=Math.max(i,f.in+=c)});let s=RP(r+i+3).map(()=>new SP),o=i+1;return n.nodes().forEach(a=>{mm(s,o,n.node(a))}),{graph:n,buckets:s,zeroIdx:o}}function mm(e,t,n){var i,r,s;n.out?n.in?(s=e[n.out-n.in+t])==null||s.enqueue(n):(r=e[e.length-1])==null||r.enqueue(n):(i=e[0])==null||i.enqueue(n)}function RP(e){let t=[];for(let n=0;n<e;n++)t.push(n);return t}function PP(e,t){(e.graph().acyclicer==="greedy"?TP(e,n(e)):IP(e,t??null)).forEach(i=>{let r=e.edge(i);e.removeEdge(i),r.forwardName=i.name,r.reversed=!0,e.setEdge(i.w,i.v,r,xm("rev"))});function n(i){return r=>i.edge(r).weight}}function IP(e,t){let n=[],i=new Set,r=new Set;function s(l){r.has(l)||(r.add(l),i.add(l),e.outEdges(l).forEach(c=>{i.has(c.w)?n.push(c):s(c.w)}),i.delete(l))}function o(l){var c;r.has(l)||(r.add(l),i.add(l),(c=e.outEdges(l))==null||c.forEach(u=>{var h,f;i.has(u.w)||((h=t.node(l))==null?void 0:h.rank)>((f=t.node(u.w))==null?void 0:f.rank)&&NP(e,u.w,u)?n.push(u):o(u.w)}),i.delete(l))}let a=s;return t&&typeof t.node=="function"&&(a=o),e.sources().forEach(a),e.nodes().forEach(a),n}function LP(e){e.edges().forEach(t=>{let n=e.edge(t);if(n.reversed){e.removeEdge(t);let i=n.forwardName;delete n.reversed,delete n.forwardName,e.setEdge(t.w,t.v,n,i)}})}function NP(e,t,n){let i=new Set;function r(s){var o;if(e.sources().includes(s))return!0;i.add(s);for(let a of(o=e.inEdges(s))!=null?o:[])if(!(a.v===n.v&&a.w===n.w)&&!i.has(a.v)&&r(a.v))return!0;return!1}return r(t)}function DP(e){e.graph().dummyChains=[],e.edges().forEach(t=>OP(e,t))}function OP(e,t){let n=t.v,i=e.node(n).rank,r=t.w,s=e.node(r).rank,o=t.name,a=e.edge(t),l=a.labelRank;if(s===i+1)return;e.removeEdge(t);let c,u,h;for(h=0,++i;i<s;++h,++i)a.points=[],u={width:0,height:0,edgeLabel:a,edgeObj:t,rank:i},c=Go(e,"edge",u,"_d"),i===l&&(u.width=a.width,u.height=a.height,u.dummy="edge-label",u.labelpos=a.labelpos),e.setEdge(n,c,{weight:a.weight},o),h===0&&e.graph().dummyChains.push(c),n=c;e.setEdge(n,r,{weight:a.weight},o)}function UP(e){e.graph().dummyChains.forEach(t=>{let n=e.node(t),i=n.edgeLabel,r;for(e.setEdge(n.edgeObj,i);n.dummy;)r=e.successors(t)[0],e.removeNode(t),i.points.push({x:n.x,y:n.y}),n.dummy==="edge-label"&&(i.x=n.x,i.y=n.y,i.width=n.width,i.height=n.height),t=r,n=e.node(t)})}function vm(e){let t=new Set;function n(i){let r=e.node(i);if(t.has(i))return r.rank;t.add(i);let s=e.outEdges(i),o=s?s.map(l=>l==null?Number.POSITIVE_INFINITY:n(l.w)-e.edge(l).minlen):[],a=$i(Math.min,o);return a===Number.POSITIVE_INFINITY&&(a=0),r.rank=a}e.sources().forEach(n)}function Vo(e,t){return e.node(t.w).rank-e.node(t.v).rank-e.edge(t).minlen}var $b=FP;function FP(e){let t=new Xi({directed:!1}),n=e.nodes();if(n.length===0)throw new Error("Graph must have at least one node");let i=n[0],r=e.nodeCount();t.setNode(i,{});let s,o;for(;kP(t,e)<r&&(s=BP(t,e),!!s);)o=t.hasNode(s.v)?Vo(e,s):-Vo(e,s),zP(t,e,o);return t}function kP(e,t){function n(i){let r=t.nodeEdges(i);r&&r.forEach(s=>{let o=s.v,a=i===o?s.w:o;!e.hasNode(a)&&!Vo(t,s)&&(e.setNode(a,{}),e.setEdge(i,a,{}),n(a))})}return e.nodes().forEach(n),e.nodeCount()}function BP(e,t){return t.edges().reduce((n,i)=>{let r=Number.POSITIVE_INFINITY;return e.hasNode(i.v)!==e.hasNode(i.w)&&(r=Vo(t,i)),r<n[0]?[r,i]:n},[Number.POSITIVE_INFINITY,null])[1]}function zP(e,t,n){e.nodes().forEach(i=>t.node(i).rank+=n)}var{preorder:VP,postorder:GP}=_m,HP=Bs;Bs.initLowLimValues=Mm;Bs.initCutValues=bm;Bs.calcCutValue=Xb;Bs.leaveEdge=Yb;Bs.enterEdge=jb;Bs.exchangeEdges=Zb;function Bs(e){e=mP(e),vm(e);let t=$b(e);Mm(t),bm(t,e);let n,i;for(;n=Yb(t);)i=jb(t,e,n),Zb(t,e,n,i)}function bm(e,t){let n=GP(e,e.nodes());n=n.slice(0,n.length-1),n.forEach(i=>WP(e,t,i))}function WP(e,t,n){let i=e.node(n).parent,r=e.edge(n,i);r.cutvalue=Xb(e,t,n)}function Xb(e,t,n){let i=e.node(n).parent,r=!0,s=t.edge(n,i),o;s||(r=!1,s=t.edge(i,n)),o=s.weight;let a=t.inEdges(n)||[],l=t.outEdges(n)||[],c=a.length,u=c+l.length;for(let h=0;h<u;h++){let f=h<c?a[h]:l[h-c],d=f.v===n;if(h>=c&&f.w===n)continue;let p=d?f.w:f.v;if(p!==i){let y=d===r,m=t.edge(f).weight;o+=y?m:-m;let g=e.edge(n,p);if(g){let v=g.cutvalue;o+=y?-v:v}}}return o}function Mm(e,t){arguments.length<2&&(t=e.nodes()[0]),qb(e,new Set,1,t)}function qb(e,t,n,i,r){let s=n,o=e.node(i);t.add(i);let a=e.neighbors(i);return a&&a.forEach(l=>{t.has(l)||(n=qb(e,t,n,l,i))}),o.low=s,o.lim=n++,r?o.parent=r:delete o.parent,n}function Yb(e){return e.edges().find(t=>e.edge(t).cutvalue<0)}function jb(e,t,n){let i=n.v,r=n.w;t.hasEdge(i,r)||(i=n.w,r=n.v);let s=e.node(i),o=e.node(r),a=s,l=!1;return s.lim>o.lim&&(a=o,l=!0),t.edges().filter(c=>l===_b(e,e.node(c.v),a)&&l!==_b(e,e.node(c.w),a)).reduce((c,u)=>Vo(t,u)<Vo(t,c)?u:c)}function Zb(e,t,n,i){let r=n.v,s=n.w;e.removeEdge(r,s),e.setEdge(i.v,i.w,{}),Mm(e),bm(e,t),$P(e,t)}function $P(e,t){let n=e.nodes().find(r=>!e.node(r).parent);if(!n)return;let i=VP(e,[n]);i=i.slice(1),i.forEach(r=>{let s=e.node(r).parent,o=t.edge(r,s),a=!1;o||(o=t.edge(s,r),a=!0),t.node(r).rank=t.node(s).rank+(a?o.minlen:-o.minlen)})}function _b(e,t,n){return n.low<=t.lim&&t.lim<=n.lim}var XP=qP;function qP(e){let t=e.graph().ranker;if(typeof t=="function")return t(e);switch(t){case"network-simplex":xb(e);break;case"tight-tree":jP(e);break;case"longest-path":YP(e);break;case"none":break;default:xb(e)}}var YP=vm;function jP(e){vm(e),$b(e)}function xb(e){HP(e)}var ZP=KP;function KP(e){let t=QP(e),n=e.graph();Array.isArray(n.dummyChains)&&n.dummyChains.forEach(i=>{let r=e.node(i),s=r.edgeObj,o=JP(e,t,s.v,s.w),a=o.path,l=o.lca,c=0,u=a[c],h=!0;for(;i!==s.w;){if(r=e.node(i),h){for(;(u=a[c])!==l&&e.node(u).maxRank<r.rank;)c++;u===l&&(h=!1)}if(!h){for(;c<a.length-1&&e.node(a[c+1]).minRank<=r.rank;)c++;u=a[c]}u!==void 0&&e.setParent(i,u),i=e.successors(i)[0]}})}function JP(e,t,n,i){let r=[],s=[],o=Math.min(t.get(n).low,t.get(i).low),a=Math.max(t.get(n).lim,t.get(i).lim),l;l=n;do l=e.parent(l),r.push(l);while(l&&(t.get(l).low>o||a>t.get(l).lim));let c=l,u=i;for(;(u=e.parent(u))!==c;)s.push(u);return{path:r.concat(s.reverse()),lca:c}}function QP(e){let t=new Map,n=0;function i(r){let s=n;e.children(r).forEach(i),t.set(r,{low:s,lim:n++})}return e.children(ku).forEach(i),t}function tI(e){let t=Go(e,"root",{},"_root"),n=eI(e),i=Array.from(n.values()),r=$i(Math.max,i)-1,s=2*r+1;e.graph().nestingRoot=t,e.edges().forEach(a=>e.edge(a).minlen*=s);let o=nI(e)+1;e.children(ku).forEach(a=>{Kb(e,t,s,o,r,n,a)}),e.graph().nodeRankFactor=s}function Kb(e,t,n,i,r,s,o){var a;let l=e.children(o);if(!l.length){o!==t&&e.setEdge(t,o,{weight:0,minlen:n});return}let c=gb(e,"_bt"),u=gb(e,"_bb"),h=e.node(o);e.setParent(c,o),h.borderTop=c,e.setParent(u,o),h.borderBottom=u,l.forEach(f=>{var d;Kb(e,t,n,i,r,s,f);let p=e.node(f),y=p.borderTop?p.borderTop:f,m=p.borderBottom?p.borderBottom:f,g=p.borderTop?i:2*i,v=y!==m?1:r-((d=s.get(o))!=null?d:0)+1;e.setEdge(c,y,{weight:g,minlen:v,nestingEdge:!0}),e.setEdge(m,u,{weight:g,minlen:v,nestingEdge:!0})}),e.parent(o)||e.setEdge(t,c,{weight:0,minlen:r+((a=s.get(o))!=null?a:0)})}function eI(e){let t=new Map;function n(i,r){let s=e.children(i);s&&s.length&&s.forEach(o=>n(o,r+1)),t.set(i,r)}return e.children(ku).forEach(i=>n(i,1)),t}function nI(e){return e.edges().reduce((t,n)=>t+e.edge(n).weight,0)}function iI(e){let t=e.graph();e.removeNode(t.nestingRoot),delete t.nestingRoot,e.edges().forEach(n=>{e.edge(n).nestingEdge&&e.removeEdge(n)})}var rI=sI;function sI(e){function t(n){let i=e.children(n),r=e.node(n);if(i.length&&i.forEach(t),r&&Object.hasOwn(r,"minRank")){r.borderLeft=[],r.borderRight=[];for(let s=r.minRank,o=r.maxRank+1;s<o;++s)vb(e,"borderLeft","_bl",n,r,s),vb(e,"borderRight","_br",n,r,s)}}e.children(ku).forEach(t)}function vb(e,t,n,i,r,s){let o={width:0,height:0,rank:s,borderType:t},a=r[t][s-1],l=Go(e,"border",o,n);r[t][s]=l,e.setParent(l,i),a&&e.setEdge(a,l,{weight:1})}function oI(e){var t;let n=(t=e.graph().rankdir)==null?void 0:t.toLowerCase();(n==="lr"||n==="rl")&&Jb(e)}function aI(e){var t;let n=(t=e.graph().rankdir)==null?void 0:t.toLowerCase();(n==="bt"||n==="rl")&&lI(e),(n==="lr"||n==="rl")&&(cI(e),Jb(e))}function Jb(e){e.nodes().forEach(t=>bb(e.node(t))),e.edges().forEach(t=>bb(e.edge(t)))}function bb(e){let t=e.width;e.width=e.height,e.height=t}function lI(e){e.nodes().forEach(t=>fm(e.node(t))),e.edges().forEach(t=>{var n;let i=e.edge(t);(n=i.points)==null||n.forEach(fm),Object.hasOwn(i,"y")&&fm(i)})}function fm(e){e.y=-e.y}function cI(e){e.nodes().forEach(t=>hm(e.node(t))),e.edges().forEach(t=>{var n;let i=e.edge(t);(n=i.points)==null||n.forEach(hm),Object.hasOwn(i,"x")&&hm(i)})}function hm(e){let t=e.x;e.x=e.y,e.y=t}function uI(e,t=null){let n=new Set,i=e.nodes().filter(c=>!e.children(c).length),r=i.map(c=>e.node(c).rank),s=$i(Math.max,r),o=vl(s+1).map(()=>[]);function a(c){if(n.has(c))return;n.add(c);let u=e.node(c);o[u.rank].push(c);let h=e.successors(c);h&&[...h].sort((f,d)=>l(f,d)).forEach(a)}i.sort((c,u)=>e.node(c).rank-e.node(u).rank).forEach(a);function l(c,u){let h=e.node(c),f=e.node(u);return Wb(t,h,f)}return o}function fI(e,t){let n=0;for(let i=1;i<t.length;++i)n+=hI(e,t[i-1],t[i]);return n}function hI(e,t,n){let i=new Map;n.forEach((c,u)=>i.set(c,u));let r=t.flatMap(c=>{let u=e.outEdges(c);return u?u.map(h=>({pos:i.get(h.w),weight:e.edge(h).weight})).sort((h,f)=>h.pos-f.pos):[]}),s=1;for(;s<n.length;)s<<=1;let o=2*s-1;s-=1;let a=new Array(o).fill(0),l=0;return r.forEach(c=>{let u=c.pos+s;a[u]+=c.weight;let h=0;for(;u>0;)u%2&&(h+=a[u+1]),u=u-1>>1,a[u]+=c.weight;l+=c.weight*h}),l}function dI(e,t=[]){return t.map(n=>{let i=e.inEdges(n);if(!i||!i.length)return{v:n};{let r=i.reduce((s,o)=>{let a=e.edge(o),l=e.node(o.v);return{sum:s.sum+a.weight*l.order,weight:s.weight+a.weight}},{sum:0,weight:0});return{v:n,barycenter:r.sum/r.weight,weight:r.weight}}})}function pI(e,t){let n=new Map;e.forEach((r,s)=>{let o={indegree:0,in:[],out:[],vs:[r.v],i:s};r.barycenter!==void 0&&(o.barycenter=r.barycenter,o.weight=r.weight),n.set(r.v,o)}),t.edges().forEach(r=>{let s=n.get(r.v),o=n.get(r.w);s!==void 0&&o!==void 0&&(o.indegree++,s.out.push(o))});let i=Array.from(n.values()).filter(r=>!r.indegree);return mI(i)}function mI(e){let t=[];function n(r){return s=>{s.merged||(s.barycenter===void 0||r.barycenter===void 0||s.barycenter>=r.barycenter)&&gI(r,s)}}function i(r){return s=>{s.in.push(r),--s.indegree===0&&e.push(s)}}for(;e.length;){let r=e.pop();t.push(r),r.in.reverse().forEach(n(r)),r.out.forEach(i(r))}return t.filter(r=>!r.merged).map(r=>Ou(r,["vs","i","barycenter","weight"]))}function gI(e,t){let n=0,i=0;e.weight&&(n+=e.barycenter*e.weight,i+=e.weight),t.weight&&(n+=t.barycenter*t.weight,i+=t.weight),e.vs=t.vs.concat(e.vs),e.barycenter=n/i,e.weight=i,e.i=Math.min(t.i,e.i),t.merged=!0}function yI(e,t,n,i,r){let s=Object.create(null),o=null,a=null,l=r;typeof t=="boolean"?(l=t,s=Object.create(null)):t&&(s=t,o=n??null,a=i??null);let c=xP(e,g=>Object.hasOwn(g,"barycenter")),u=c.lhs,h=c.rhs.sort((g,v)=>v.i-g.i),f=[],d=0,p=0,y=0;u.sort(_I(a,o,!!l));for(let[g,v]of Object.entries(s)){let S=u.findIndex(_=>_.vs[0]===g);u.splice(S+1,0,v)}y=Mb(f,h,y),u.forEach(g=>{y+=g.vs.length,f.push(g.vs),d+=g.barycenter*g.weight,p+=g.weight,y=Mb(f,h,y)});let m={vs:f.flat(1)};return p&&(m.barycenter=d/p,m.weight=p),m}function Mb(e,t,n){let i;for(;t.length&&(i=t[t.length-1]).i<=n;)t.pop(),e.push(i.vs),n++;return n}function _I(e,t,n){return(i,r)=>{if(i.barycenter<r.barycenter)return-1;if(i.barycenter>r.barycenter)return 1;if(e&&(typeof i.vs[0]=="string"||typeof r.vs[0]=="string")){let s=e.node(i.vs[0]),o=e.node(r.vs[0]),a=Wb(t,s,o);if(a!==0)return a}return n?r.i-i.i:i.i-r.i}}function Qb(e,t,n,i,r){var s,o,a,l,c,u,h,f,d,p,y;let m=null,g=r;typeof i=="boolean"?(g=i,m=null):i!==void 0&&(m=i);let v=e.children(t),S=e.node(t),_=S?S.borderLeft:void 0,M=S?S.borderRight:void 0,b=new Map;_&&(v=v.filter(C=>C!==_&&C!==M));let x=dI(e,v);x.forEach(C=>{if(e.children(C.v).length){let I=Qb(e,C.v,n,m,g);b.set(C.v,I),Object.hasOwn(I,"barycenter")&&vI(C,I)}});let w=pI(x,n);xI(w,b);let R=Object.create(null);for(let C=0;C<w.length;C++)for(let I=C+1;I<w.length;I++)if(!(!w[C]||!w[I]||!((s=w[C])!=null&&s.barycenter)||!((o=w[I])!=null&&o.barycenter))&&((a=w[C])==null?void 0:a.barycenter)===w[I].barycenter){let N=(c=(l=w[C])==null?void 0:l.vs[0])!=null?c:"",D=(h=(u=w[I])==null?void 0:u.vs[0])!=null?h:"",P=e.node(N),k=e.node(D);if(P.dummy==="edge"&&k.dummy==="edge"&&((f=P.edgeObj)==null?void 0:f.v)===((d=k.edgeObj)==null?void 0:d.v)&&((p=P.edgeObj)==null?void 0:p.w)===((y=k.edgeObj)==null?void 0:y.w))if(P.edgeLabel.reversed){R[D]=w[C],w.splice(C,1),C--;break}else R[N]||(R[N]=w[I],w.splice(I,1),I--)}let A=yI(w,R,m,e,g);if(_&&M){A.vs=[_,A.vs,M].flat(1);let C=e.predecessors(_);if(C&&C.length){let I=e.node(C[0]),N=e.predecessors(M),D=e.node(N[0]);Object.hasOwn(A,"barycenter")||(A.barycenter=0,A.weight=0),A.barycenter=(A.barycenter*A.weight+I.order+D.order)/(A.weight+2),A.weight+=2}}return A}function xI(e,t){e.forEach(n=>{n.vs=n.vs.flatMap(i=>{let r=t.get(i);return r?r.vs:i})})}function vI(e,t){e.barycenter!==void 0?(e.barycenter=(e.barycenter*e.weight+t.barycenter*t.weight)/(e.weight+t.weight),e.weight+=t.weight):(e.barycenter=t.barycenter,e.weight=t.weight)}function bI(e,t,n,i){i||(i=e.nodes());let r=MI(e),s=new Xi({compound:!0}).setGraph({root:r}).setDefaultNodeLabel(o=>e.node(o));return i.forEach(o=>{let a=e.node(o),l=e.parent(o);if(a.rank===t||a.minRank<=t&&t<=a.maxRank){s.setNode(o),s.setParent(o,l||r);let c=e[n](o);c&&c.forEach(u=>{let h=u.v===o?u.w:u.v,f=s.edge(h,o),d=f!==void 0?f.weight:0;s.setEdge(h,o,{weight:e.edge(u).weight+d})}),Object.hasOwn(a,"minRank")&&s.setNode(o,{borderLeft:a.borderLeft[t],borderRight:a.borderRight[t]})}}),s}function MI(e){let t;for(;e.hasNode(t=xm("_root")););return t}function wI(e,t,n){let i=new Map,r;n.forEach(s=>{let o=e.parent(s),a,l;for(;o;){if(a=e.parent(o),a?(l=i.get(a),i.set(a,o)):(l=r,r=o),l&&l!==o){t.setEdge(l,o);return}o=a}})}function t1(e,t={},n=null){if(typeof t.customOrder=="function"){t.customOrder(e,t1);return}let i=Hb(e),r=wb(e,vl(1,i+1),"inEdges"),s=wb(e,vl(i,-1,-1),"outEdges"),o=uI(e,n);if(Sb(e,o),t.disableOptimalOrderHeuristic)return;let a=Number.POSITIVE_INFINITY,l,c=t.constraints||[];for(let u=0,h=0;h<4;++u,++h){SI(u%2?r:s,u%4>=2,c,n),o=Uu(e);let f=fI(e,o);f<a?(h=0,l=Object.assign({},o),a=f):f===a&&(l=structuredClone(o))}Sb(e,l)}function wb(e,t,n){let i=new Map,r=(s,o)=>{i.has(s)||i.set(s,[]),i.get(s).push(o)};for(let s of e.nodes()){let o=e.node(s);if(typeof o.rank=="number"&&r(o.rank,s),typeof o.minRank=="number"&&typeof o.maxRank=="number")for(let a=o.minRank;a<=o.maxRank;a++)a!==o.rank&&r(a,s)}return t.map(function(s){return bI(e,s,n,i.get(s)||[])})}function SI(e,t,n,i){let r=new Xi;e.forEach(function(s){n.forEach(l=>r.setEdge(l.left,l.right));let o=s.graph().root,a=Qb(s,o,r,i,t);a.vs.forEach((l,c)=>s.node(l).order=c),wI(s,r,a.vs)})}function Sb(e,t){Object.values(t).forEach(n=>n.forEach((i,r)=>e.node(i).order=r))}function EI(e,t){let n=Object.create(null);function i(r,s){let o=0,a=0,l=r.length,c=s[s.length-1];return s.forEach((u,h)=>{let f=AI(e,u),d=f?e.node(f).order:l;(f||u===c)&&(s.slice(a,h+1).forEach(p=>{let y=e.predecessors(p);y&&y.forEach(m=>{let g=e.node(m),v=g.order;(v<o||d<v)&&!(g.dummy&&e.node(p).dummy)&&e1(n,m,p)})}),a=h+1,o=d)}),s}return t.length&&t.reduce(i),n}function TI(e,t){let n=Object.create(null);function i(o){var a;return((a=e.node(o))==null?void 0:a.dummy)==="border"}if(!e.nodes().some(i))return n;function r(o,a,l,c,u){vl(a,l).forEach(h=>{let f=o[h];if(f!==void 0&&e.node(f).dummy){let d=e.predecessors(f);d&&d.forEach(p=>{if(p===void 0)return;let y=e.node(p);y.dummy&&(y.order<c||y.order>u)&&e1(n,p,f)})}})}function s(o,a){let l=-1,c=-1,u=0;return a.forEach((h,f)=>{if(i(h)){let d=e.predecessors(h);if(d&&d.length){let p=d[0];if(p===void 0)return;c=e.node(p).order,r(a,u,f,l,c),u=f,l=c}}r(a,u,a.length,c,o.length)}),a}return t.length&&t.reduce(s),n}function AI(e,t){if(e.node(t).dummy){let n=e.predecessors(t);if(n)return n.find(i=>e.node(i).dummy)}}function e1(e,t,n){if(t>n){let r=t;t=n,n=r}let i=Object.hasOwn(e,t)?e[t]:void 0;i||(i=Object.create(null),Object.defineProperty(e,t,{value:i,writable:!0,enumerable:!0,configurable:!0})),i[n]=!0}function CI(e,t,n){if(t>n){let r=t;t=n,n=r}let i=Object.hasOwn(e,t)?e[t]:void 0;return i!==void 0&&Object.hasOwn(i,n)}function RI(e,t,n,i,r){let s=Object.create(null),o=Object.create(null),a=new Map;return t.forEach(l=>{l.forEach((c,u)=>{s[c]=c,o[c]=c,a.set(c,u)})}),t.forEach(l=>{let c=-1,u=-1,h=!1,f=l,d=l.findIndex(p=>r?.includes(p)||Eb(p,e,r));d>0&&(f=[l[d],...l.slice(0,d),...l.slice(d+1)],h=!0),f.forEach(p=>{let y=i(p);if(y&&y.length){r!=null&&r.includes(p)&&(y=y.filter(v=>Eb(v,e,r)));let m=y.sort((v,S)=>{let _=a.get(v),M=a.get(S);return(_!==void 0?_:0)-(M!==void 0?M:0)}),g=(m.length-1)/2;for(let v=Math.floor(g),S=Math.ceil(g);v<=S;++v){let _=m[v];if(_===void 0)continue;let M=a.get(_);if(M!==void 0&&o[p]===p&&c<M&&M!==u&&!CI(n,p,_)){let b=s[_];b!==void 0&&(o[_]=p,o[p]=s[p]=b,c=M,h&&(c=-1,u=M,h=!1))}}}})}),{root:s,align:o}}function PI(e,t,n,i,r=!1){let s=Object.create(null),o=II(e,t,n,r),a=r?"borderLeft":"borderRight";function l(d,p){let y=o.nodes().slice(),m=new Set,g=y.pop();for(;g;){if(m.has(g))d(g);else{m.add(g),y.push(g);for(let v of p(g))y.push(v)}g=y.pop()}}function c(d){let p=o.inEdges(d);p?s[d]=p.reduce((y,m)=>{var g;let v=(g=s[m.v])!=null?g:0,S=o.edge(m);return Math.max(y,v+(S!==void 0?S:0))},0):s[d]=0}function u(d){let p=o.outEdges(d),y=Number.POSITIVE_INFINITY;p&&(y=p.reduce((g,v)=>{let S=s[v.w],_=o.edge(v);return Math.min(g,(S!==void 0?S:0)-(_!==void 0?_:0))},Number.POSITIVE_INFINITY));let m=e.node(d);y!==Number.POSITIVE_INFINITY&&m.borderType!==a&&(s[d]=Math.max(s[d]!==void 0?s[d]:0,y))}function h(d){return o.predecessors(d)||[]}function f(d){return o.successors(d)||[]}return l(c,h),l(u,f),Object.keys(i).forEach(d=>{var p;let y=Object.hasOwn(n,d)?n[d]:void 0;y!==void 0&&(s[d]=(p=s[y])!=null?p:0)}),s}function II(e,t,n,i){let r=new Xi,s=e.graph(),o=UI(s.nodesep,s.edgesep,i);return t.forEach(a=>{let l;a.forEach(c=>{let u=Object.hasOwn(n,c)?n[c]:void 0;if(u!==void 0){if(r.setNode(u),l!==void 0){let h=Object.hasOwn(n,l)?n[l]:void 0;if(h!==void 0){let f=r.edge(h,u);r.setEdge(h,u,Math.max(o(e,c,l),f||0))}}l=c}})}),r}function LI(e,t){return Object.values(t).reduce((n,i)=>{let r=Number.NEGATIVE_INFINITY,s=Number.POSITIVE_INFINITY;Object.entries(i).forEach(([a,l])=>{let c=FI(e,a)/2;r=Math.max(l+c,r),s=Math.min(l-c,s)});let o=r-s;return o<n[0]&&(n=[o,i]),n},[Number.POSITIVE_INFINITY,null])[1]}function NI(e,t){let n=Object.values(t),i=$i(Math.min,n),r=$i(Math.max,n);["u","d"].forEach(s=>{["l","r"].forEach(o=>{let a=s+o,l=e[a];if(!l||l===t)return;let c=Object.values(l),u=i-$i(Math.min,c);o!=="l"&&(u=r-$i(Math.max,c)),u&&(e[a]=Fu(l,h=>h+u))})})}function DI(e,t=void 0){let n=e.ul;return n?Fu(n,(i,r)=>{var s,o;if(t){let l=t.toLowerCase(),c=e[l];if(c&&Object.hasOwn(c,r)&&c[r]!==void 0)return c[r]}let a=Object.values(e).map(l=>{let c=Object.hasOwn(l,r)?l[r]:void 0;return c!==void 0?c:0}).sort((l,c)=>l-c);return(((s=a[1])!=null?s:0)+((o=a[2])!=null?o:0))/2}):Object.create(null)}function OI(e,t){let n=Uu(e),i=Object.assign(EI(e,n),TI(e,n)),r={},s;["u","d"].forEach(a=>{s=a==="u"?n:Object.values(n).reverse(),["l","r"].forEach(l=>{l==="r"&&(s=s.map(h=>Object.values(h).reverse()));let c=RI(e,s,i,h=>(a==="u"?e.predecessors(h):e.successors(h))||[],t),u=PI(e,s,c.root,c.align,l==="r");l==="r"&&(u=Fu(u,h=>-h)),r[a+l]=u})});let o=LI(e,r);return NI(r,o),DI(r,e.graph().align)}function UI(e,t,n){return(i,r,s)=>{let o=i.node(r),a=i.node(s),l=0,c;if(l+=o.width/2,Object.hasOwn(o,"labelpos"))switch(o.labelpos.toLowerCase()){case"l":c=-o.width/2;break;case"r":c=o.width/2;break}if(c&&(l+=n?c:-c),c=void 0,l+=(o.dummy?t:e)/2,l+=(a.dummy?t:e)/2,l+=a.width/2,Object.hasOwn(a,"labelpos"))switch(a.labelpos.toLowerCase()){case"l":c=a.width/2;break;case"r":c=-a.width/2;break}return c&&(l+=n?c:-c),l}}function FI(e,t){return e.node(t).width}function Eb(e,t,n){var i;if(!n)return!1;let r=(i=t.node(e))==null?void 0:i.edgeObj;if(!r||t.node(e).edgeLabel.reversed)return!1;let s=n.indexOf(r?.v),o=n.indexOf(r?.w);return s!==-1&&o!==-1&&s===(o+1)%n.length||s===(o-1)%n.length}function kI(e,t){e=Vb(e),BI(e),Object.entries(OI(e,t)).forEach(([n,i])=>e.node(n).x=i)}function BI(e){let t=Uu(e),n=e.graph(),i=n.ranksep,r=n.rankalign,s=0;t.forEach(o=>{let a=o.reduce((l,c)=>{var u;let h=(u=e.node(c).height)!=null?u:0;return l>h?l:h},0);o.forEach(l=>{let c=e.node(l);r==="top"?c.y=s+c.height/2:r==="bottom"?c.y=s+a-c.height/2:c.y=s+a/2}),s+=a+i})}var Tb=new WeakMap;function n1(e,t={}){return i1(e,vP,t),e}function Ab(e,t,n){let i=t;for(;i!==void 0;){let r=e.parent(i);if(r===n)return i;i=r}}function i1(e,t,n){var i;let r=e.nodes().filter(v=>e.children(v).length),s=new Map;r.forEach(v=>{let S=e.node(v);if(S&&S.rankdir){let _=new Xi({multigraph:!0,compound:!0});_.setGraph({rankdir:S.rankdir});let M=e.children(v);M.forEach(D=>{let P={...e.node(D)};_.setNode(D,P);let k=e.parent(D);k&&k!==v&&M.includes(k)&&_.setParent(D,k)});let b=new Set;e.edges().forEach(D=>{let P=Ab(e,D.v,v),k=Ab(e,D.w,v);if(P===D.v&&k===D.w)_.setEdge(D,{...e.edge(D)});else if(P&&k&&P!==k){let O=`${P}\0${k}`;b.has(O)||(b.add(O),_.setEdge(P,k,{...e.edge(D)}))}}),i1(_,t,n);let x=Lb(_);Rb(x,t,n,null),Pb(_,x);let w=1/0,R=1/0,A=-1/0,C=-1/0;_.nodes().forEach(D=>{if(D===v)return;let P=_.node(D);P&&typeof P.x=="number"&&typeof P.y=="number"&&typeof P.width=="number"&&typeof P.height=="number"&&(w=Math.min(w,P.x-P.width/2),A=Math.max(A,P.x+P.width/2),R=Math.min(R,P.y-P.height/2),C=Math.max(C,P.y+P.height/2))}),(!isFinite(w)||!isFinite(R)||!isFinite(A)||!isFinite(C))&&(w=R=0,A=C=0);let I=A-w,N=C-R;s.set(v,{minX:w,minY:R,maxX:A,maxY:C,width:I,height:N,offsetX:w,offsetY:R}),S._dagreClusterSubgraph=_}});let o=[],a=v=>{let S=[],_=(e.children(v)||[]).filter(M=>M!==v);for(;_.length>0;){let M=_.shift();S.push(M),(e.children(M)||[]).filter(b=>b!==M).forEach(b=>_.push(b))}return S},l=new Map;r.forEach(v=>{let S=e.node(v);S&&S.rankdir&&s.has(v)&&l.set(v,(e.children(v)||[]).filter(_=>_!==v))});let c=new Set([...l.values()].flat()),u=new Map;l.forEach((v,S)=>{c.has(S)||u.set(S,a(S))});let h=new Set([...u.values()].flat()),f=v=>{for(let[S,_]of u)if(_.includes(v))return S;return v},d=[];e.edges().forEach(v=>{(h.has(v.v)||h.has(v.w))&&d.push({edge:v,label:e.edge(v)})});let p=new Map;h.forEach(v=>{let S=e.parent(v);p.set(v,typeof S=="string"?S:void 0)}),u.forEach((v,S)=>{let _=e.node(S),M=[];v.forEach(w=>{let R=e.node(w);R&&(M.push({id:w,node:R,parent:p.get(w)}),e.removeNode(w))});let b=d.filter(({edge:w})=>v.includes(w.v)||v.includes(w.w)),x=s.get(S);_&&(o.push({clusterId:S,subgraph:_._dagreClusterSubgraph,bounds:x,children:v,removedNodes:M,removedEdges:b}),_.width=x.width,_.height=x.height)});let y=new Set;d.forEach(({edge:v,label:S})=>{let _=f(v.v),M=f(v.w);if(_!==M&&e.hasNode(_)&&e.hasNode(M)){let b=`${_}\0${M}`;!y.has(b)&&!e.hasEdge(_,M)&&(y.add(b),e.setEdge(_,M,{...S,width:0,height:0}))}});let m=Lb(e),g=Rb(m,t,n,(i=Tb.get(e))!=null?i:null);Tb.set(e,g),Pb(e,m),y.forEach(v=>{let S=v.indexOf("\0"),_=v.slice(0,S),M=v.slice(S+1);e.hasEdge(_,M)&&e.removeEdge(_,M)}),o.forEach(({clusterId:v,subgraph:S,bounds:_,removedNodes:M,removedEdges:b})=>{var x,w;let R=e.node(v),A=(x=R?.x)!=null?x:0,C=(w=R?.y)!=null?w:0,I=(_.minX+_.maxX)/2,N=(_.minY+_.maxY)/2;M.forEach(({id:D,node:P,parent:k})=>{e.setNode(D,P),k!==void 0&&e.setParent(D,k)}),b.forEach(({edge:D,label:P})=>{e.setEdge(D,P)}),S.nodes().forEach(D=>{if(D===v)return;let P=S.node(D),k=e.node(D);k&&P&&typeof P.x=="number"&&typeof P.y=="number"&&(k.x=A+(P.x-I),k.y=C+(P.y-N))}),Cb(e,S,A-I,C-N),delete R._dagreClusterSubgraph}),r.forEach(v=>{var S,_;let M=e.node(v),b=s.get(v);if(M&&M.rankdir&&M._dagreClusterSubgraph&&b){let x=M._dagreClusterSubgraph,w=(S=M.x)!=null?S:0,R=(_=M.y)!=null?_:0,A=(b.minX+b.maxX)/2,C=(b.minY+b.maxY)/2;x.nodes().forEach(I=>{if(I===v)return;let N=x.node(I),D=e.node(I);if(D&&N&&typeof N.x=="number"&&typeof N.y=="number"){let P=N.x-A,k=N.y-C;D.x=w+P,D.y=R+k}}),Cb(e,x,w-A,R-C),delete M._dagreClusterSubgraph}})}function Cb(e,t,n,i){t.edges().forEach(r=>{if(!e.hasEdge(r))return;let s=t.edge(r),o=e.edge(r);o.points=s.points.map(a=>({x:a.x+n,y:a.y+i})),Object.hasOwn(s,"x")&&(o.x=s.x+n,o.y=s.y+i)})}function Rb(e,t,n,i=null){var r,s;let o=n?.useDynamic!==!1,a=o&&(r=i?.graph)!=null?r:null,l=o&&(s=i?.rawNodes)!=null?s:null;t("    makeSpaceForEdgeLabels",()=>qI(e)),t("    removeSelfEdges",()=>nL(e)),t("    acyclic",()=>PP(e,a)),t("    nestingGraph.run",()=>tI(e)),t("    rank",()=>XP(Vb(e))),t("    injectEdgeLabelProxies",()=>YI(e)),t("    removeEmptyRanks",()=>yP(e)),t("    nestingGraph.cleanup",()=>iI(e)),t("    normalizeRanks",()=>gP(e)),t("    assignRankMinMax",()=>jI(e)),t("    removeEdgeLabelProxies",()=>ZI(e)),t("    normalize.run",()=>DP(e)),t("    parentDummyChains",()=>ZP(e)),t("    addBorderSegments",()=>rI(e)),t("    order",()=>t1(e,n,l)),t("    insertSelfEdges",()=>iL(e)),t("    adjustCoordinateSystem",()=>oI(e)),t("    position",()=>kI(e,n.corePath)),t("    positionSelfEdges",()=>rL(e));let c=Object.assign(Object.create(null),JSON.parse(JSON.stringify(e._nodes)));return t("    removeBorderNodes",()=>eL(e)),t("    normalize.undo",()=>UP(e)),t("    fixupEdgeLabelCoords",()=>QI(e)),t("    undoCoordinateSystem",()=>aI(e)),t("    translateGraph",()=>KI(e)),t("    assignNodeIntersects",()=>JI(e)),t("    reversePoints",()=>tL(e)),t("    acyclic.undo",()=>LP(e)),{graph:e,rawNodes:c}}function Pb(e,t){e.nodes().forEach(n=>{let i=e.node(n),r=t.node(n);i&&(i.x=r.x,i.y=r.y,i.order=r.order,i.rank=r.rank,t.children(n).length&&(i.width=r.width,i.height=r.height))}),e.edges().forEach(n=>{let i=e.edge(n),r=t.edge(n);i.points=r.points,Object.hasOwn(r,"x")&&(i.x=r.x,i.y=r.y)}),e.graph().width=t.graph().width,e.graph().height=t.graph().height}var zI=["nodesep","edgesep","ranksep","marginx","marginy"],VI={ranksep:50,edgesep:20,nodesep:50,rankdir:"TB",rankalign:"center"},GI=["acyclicer","ranker","rankdir","align","rankalign"],HI=["width","height","rank"],Ib={width:0,height:0},WI=["minlen","weight","width","height","labeloffset"],$I={minlen:1,weight:1,width:0,height:0,labeloffset:10,labelpos:"r"},XI=["labelpos"];function Lb(e){let t=new Xi({multigraph:!0,compound:!0}),n=pm(e.graph());return t.setGraph(Object.assign({},VI,dm(n,zI),Ou(n,GI))),e.nodes().forEach(i=>{let r=pm(e.node(i)),s=dm(r,HI);Object.keys(Ib).forEach(a=>{s[a]===void 0&&(s[a]=Ib[a])}),t.setNode(i,s);let o=e.parent(i);o!==void 0&&t.setParent(i,o)}),e.edges().forEach(i=>{let r=pm(e.edge(i));t.setEdge(i,Object.assign({},$I,dm(r,WI),Ou(r,XI)))}),t}function qI(e){let t=e.graph();t.ranksep/=2,e.edges().forEach(n=>{var i;let r=e.edge(n);r.minlen*=2,((i=r.labelpos)!=null?i:"r").toLowerCase()!=="c"&&(t.rankdir==="TB"||t.rankdir==="BT"?r.width+=r.labeloffset:r.height+=r.labeloffset)})}function YI(e){e.edges().forEach(t=>{let n=e.edge(t);if(n.width&&n.height){let i=e.node(t.v),r={rank:(e.node(t.w).rank-i.rank)/2+i.rank,e:t};Go(e,"edge-proxy",r,"_ep")}})}function jI(e){let t=0;e.nodes().forEach(n=>{let i=e.node(n);i.borderTop&&(i.minRank=e.node(i.borderTop).rank,i.maxRank=e.node(i.borderBottom).rank,t=Math.max(t,i.maxRank))}),e.graph().maxRank=t}function ZI(e){e.nodes().forEach(t=>{let n=e.node(t);if(n.dummy==="edge-proxy"){let i=n;e.edge(i.e).labelRank=n.rank,e.removeNode(t)}})}function KI(e){let t=Number.POSITIVE_INFINITY,n=0,i=Number.POSITIVE_INFINITY,r=0,s=e.graph(),o=s.marginx||0,a=s.marginy||0;function l(c){let u=c.x,h=c.y,f=c.width,d=c.height;t=Math.min(t,u-f/2),n=Math.max(n,u+f/2),i=Math.min(i,h-d/2),r=Math.max(r,h+d/2)}e.nodes().forEach(c=>l(e.node(c))),e.edges().forEach(c=>{let u=e.edge(c);Object.hasOwn(u,"x")&&l(u)}),t-=o,i-=a,e.nodes().forEach(c=>{let u=e.node(c);u.x-=t,u.y-=i}),e.edges().forEach(c=>{let u=e.edge(c);u.points.forEach(h=>{h.x-=t,h.y-=i}),Object.hasOwn(u,"x")&&(u.x-=t),Object.hasOwn(u,"y")&&(u.y-=i)}),s.width=n-t+o,s.height=r-i+a}function JI(e){e.edges().forEach(t=>{if(t.v===t.w)return;let n=e.edge(t),i=e.node(t.v),r=e.node(t.w),s,o;n.points?(s=n.points[0],o=n.points[n.points.length-1]):(n.points=[],s=r,o=i),n.points.unshift(mb(i,s)),n.points.push(mb(r,o))})}function QI(e){e.edges().forEach(t=>{let n=e.edge(t);if(Object.hasOwn(n,"x"))switch((n.labelpos==="l"||n.labelpos==="r")&&(n.width-=n.labeloffset),n.labelpos){case"l":n.x-=n.width/2+n.labeloffset;break;case"r":n.x+=n.width/2+n.labeloffset;break}})}function tL(e){e.edges().forEach(t=>{let n=e.edge(t);n.reversed&&n.points.reverse()})}function eL(e){e.nodes().forEach(t=>{if(e.children(t).length){let n=e.node(t),i=e.node(n.borderTop),r=e.node(n.borderBottom),s=e.node(n.borderLeft[n.borderLeft.length-1]),o=e.node(n.borderRight[n.borderRight.length-1]);n.width=Math.abs(o.x-s.x),n.height=Math.abs(r.y-i.y),n.x=s.x+n.width/2,n.y=i.y+n.height/2}}),e.nodes().forEach(t=>{e.node(t).dummy==="border"&&e.removeNode(t)})}function nL(e){e.edges().forEach(t=>{if(t.v===t.w){let n=e.node(t.v);n.selfEdges||(n.selfEdges=[]),n.selfEdges.push({e:t,label:e.edge(t)}),e.removeEdge(t)}})}function iL(e){Uu(e).forEach(t=>{let n=0;t.forEach((i,r)=>{let s=e.node(i);typeof s.rank!="number"&&(s.rank=0),s.order=r+n,(s.selfEdges||[]).forEach(o=>{Go(e,"selfedge",{width:o.label.width,height:o.label.height,rank:s.rank,order:r+ ++n,e:o.e,edgeLabel:o.label},"_se"),(!Array.isArray(o.label.points)||o.label.points.length!==7)&&(o.label.points=[{x:0,y:-10},{x:0,y:-10},{x:0,y:0},{x:0,y:10},{x:0,y:10},{x:0,y:0},{x:0,y:0}])}),delete s.selfEdges})})}function rL(e){e.nodes().forEach(t=>{let n=e.node(t),i=r=>typeof r=="number"&&isFinite(r);if(n.dummy==="selfedge"){let r=n,s=e.node(r.e.v),o=i(s?.x)?s.x:0,a=i(s?.y)?s.y:0,l=i(s?.width)?s.width:0,c=i(s?.height)?s.height:0,u=i(n.x)?n.x:o,h=i(n.y)?n.y:a,f=l/2,d=c/2;r.edgeLabel.points=[{x:u+f,y:h-d},{x:u+f,y:h-d},{x:u,y:h},{x:u-f,y:h+d},{x:u-f,y:h+d},{x:u,y:h},{x:u,y:h}],r.edgeLabel.x=u,r.edgeLabel.y=h,e.setEdge(r.e,r.edgeLabel),e.removeNode(t)}else n&&Array.isArray(n.selfEdges)&&n.selfEdges.forEach(r=>{if(!Array.isArray(r.label.points)||r.label.points.length!==7){let s=i(n.x)?n.x:0,o=i(n.y)?n.y:0,a=i(n.width)?n.width:0,l=i(n.height)?n.height:0,c=a/2,u=l/2;r.label.points=[{x:s+c,y:o-u},{x:s+c,y:o-u},{x:s,y:o},{x:s-c,y:o+u},{x:s-c,y:o+u},{x:s,y:o},{x:s,y:o}]}})})}function dm(e,t){return Fu(Ou(e,t),Number)}function pm(e){let t=Object.create(null);return e&&Object.entries(e).forEach(([n,i])=>{typeof n=="string"&&(n=n.toLowerCase()),t[n]=i}),t}var sL=7.6,wm=44;function Bu(e,t,n){let i=new gm.Graph().setGraph({ranksep:30,nodesep:28,edgesep:14,marginx:8,marginy:8}),r=e.phases.map(m=>ks(m.name,28)),s=e.arrows.map(({odds:m,count:g})=>`${lm(m)} (${g.toLocaleString("en")})`);e.arrows.some(({from:m})=>m===null)&&i.setNode("null",{width:12,height:12}),r.forEach((m,g)=>{i.setNode(String(g),{width:Math.max(m.length,14)*sL+20,height:wm})}),e.arrows.forEach(({from:m,to:g},v)=>{i.setEdge(String(m),String(g),{width:s[v].length*6.6,height:16,labelpos:"c"})}),n1(i);let o=e.arrows.map(({from:m,to:g})=>i.edge(String(m),String(g))),a=o.map(({points:m},g)=>oL(m,e.arrows[g].odds)),l=o.map(({x:m,y:g},v)=>ii("text",{x:m,y:g+4,class:"odds"},s[v])),c=e.phases.map(({name:m,share:g},v)=>{let{x:S,y:_,width:M}=i.node(String(v)),b=n.of(e.kind,m),x={x:-M/2,y:-wm/2,width:M,height:wm,rx:8};return ii("g",{transform:`translate(${S} ${_})`},ii("title",{},m),ii("rect",{...x,stroke:b,fill:b}),ii("text",{y:-3,class:"name"},r[v]),ii("text",{y:13,class:"share"},`${lm(g)} of the time`))}),u=i.node("null"),{width:h,height:f}=i.graph(),d=[e.kind,t].filter(Boolean).join(" in "),p=ii("svg",{viewBox:`0 0 ${h} ${f}`,width:h,class:"graph"},...a,...l,...c,u&&ii("circle",{cx:u.x,cy:u.y,r:6}));p.style.minWidth=`${h*.7}px`;let y=e.leftOut>0&&`, without ${e.leftOut} rare phases and changes`;return K("figure",{},K("figcaption",{},d,y),In(`Phases of ${d}`,p))}function oL(e,t){let[n,i]=e.slice(-2),r=e.slice(1,-1).map(({x:a,y:l},c)=>{let u=e[c+2];return u===i?`Q${a} ${l} ${i.x} ${i.y}`:`Q${a} ${l} ${(a+u.x)/2} ${(l+u.y)/2}`}),s=Math.atan2(i.y-n.y,i.x-n.x)*180/Math.PI,o=`M${e[0].x} ${e[0].y}${r.join("")}L${i.x} ${i.y}`;return ii("g",{class:"arrow"},ii("path",{d:o,fill:"none","stroke-width":1+t*1.5}),ii("path",{d:"M0 0L-9 4V-4Z",transform:`translate(${i.x} ${i.y}) rotate(${s})`}))}function zu(e,t){return Ce("Phase graph",K("p",{class:"hint"},"Each arrow has its share of the ways out of a phase, and how often it was taken."),e,K("details",{},K("summary",{},"As Mermaid"),In("Mermaid",K("pre",{},t))))}function Vu(){return new URLSearchParams(location.hash.slice(1))}function Gu(e){let t=`#${new URLSearchParams(e)}`;t!==location.hash&&history.replaceState(null,"",t)}var aL=6,lL=12;function Vs(e){return(e?.cutOff?"over ":"")+Le(e?.mean,5)}function r1({values:e}){return e.every(t=>t.trim()!==""&&Number.isFinite(Number(t)))}var Hu=class{constructor(t){this.files=t;let n=t.map(i=>i.measure).find(Boolean);this.file=t[0],this.measure=n??this.measures.find(i=>this.varies(i))??this.measures[0]??"",this.open(t[0]),this.followAddress()}files;file;measure;settings=new Map;across;down;limit="";followAddress(){let t=Vu(),n=t.get("measure")??"";this.measures.includes(n)&&(this.measure=n);for(let{key:i,values:r}of this.file.axes){let s=t.get(i)??"";r.includes(s)&&this.settings.set(i,s)}}writeAddress(){Gu([["measure",this.measure],...this.settings])}get measures(){return[...new Set(this.files.flatMap(t=>t.measures))]}get isTime(){return this.files.some(t=>t.times.includes(this.measure))}get variedAxes(){return this.file.axes.filter(t=>t.values.length>1)}get group(){return this.slice(this.file,[])[0]}open(t){this.file=t;let n=this.variedAxes.sort((o,a)=>a.values.length-o.values.length).slice(0,2),i=n[1]?.values.length>2;[this.across,this.down]=i?n.sort((o,a)=>o.key.localeCompare(a.key)):[n[0]];let r=t.groups.filter(o=>!o.isStranded),s=(i?this.best(r):r[0])??t.groups[0];s&&(this.settings.size<t.axes.length||!this.group)&&this.choose(s)}choose(t){for(let n of this.file.axes)this.settings.set(n.key,zs(this.file,t,n.key))}summary(t,n,i=this.measure){return n.summaries[t.measures.indexOf(i)]??null}slice(t,n){let i=t.axes.map(({key:r,values:s})=>n.some(o=>o?.key===r)?null:s.indexOf(this.settings.get(r)??s[0]));return t.groups.filter(({places:r})=>i.every((s,o)=>s===null||s===r[o]))}shortAxis(t){let i=this.variedAxes.filter(r=>r!==t&&r.values.length<=aL).filter(r=>r.values.length*this.files.length<=lL);return this.down?void 0:i.sort((r,s)=>r.values.length-s.values.length)[0]}nameOf(t,n,i){let r=i&&zs(t,n,i.key);return[this.files.length>1&&t.name,r&&`${i.key}=${r}`].filter(Boolean).join(", ")}compared(){let t=this.shortAxis();return this.files.flatMap(i=>this.slice(i,[t]).map(r=>({file:i,group:r}))).map(({file:i,group:r},s)=>({name:this.nameOf(i,r,t)||Wu(i,r)||"all runs",colour:Jr(s),group:r,summary:this.summary(i,r)}))}best(t){return t.map(i=>{let{n:r=0,mean:s=0}=this.summary(this.file,i)??{};return{group:i,lost:1-r/i.runs,cost:this.isTime?s:-s}}).sort((i,r)=>i.lost-r.lost||i.cost-r.cost)[0]?.group}varies(t){let n=this.files.flatMap(i=>i.groups.map(r=>this.summary(i,r,t)));return n.some(i=>i&&(i.mean!==n[0]?.mean||i.ci95?.[0]!==i.ci95?.[1]))}};function zs(e,t,n){let i=e.axes.findIndex(r=>r.key===n);return e.axes[i]?.values[t.places[i]]??""}function Wu(e,t){return e.axes.map(({key:n})=>`${n}=${zs(e,t,n)}`).join(", ")}function ln(e,t){return e==null||t==null?NaN:e<t?-1:e>t?1:e>=t?0:NaN}function Xo(e,t){return e==null||t==null?NaN:t<e?-1:t>e?1:t>=e?0:NaN}function qo(e){let t,n,i;e.length!==2?(t=ln,n=(a,l)=>ln(e(a),l),i=(a,l)=>e(a)-l):(t=e===ln||e===Xo?e:cL,n=e,i=e);function r(a,l,c=0,u=a.length){if(c<u){if(t(l,l)!==0)return u;do{let h=c+u>>>1;n(a[h],l)<0?c=h+1:u=h}while(c<u)}return c}function s(a,l,c=0,u=a.length){if(c<u){if(t(l,l)!==0)return u;do{let h=c+u>>>1;n(a[h],l)<=0?c=h+1:u=h}while(c<u)}return c}function o(a,l,c=0,u=a.length){let h=r(a,l,c,u-1);return h>c&&i(a[h-1],l)>-i(a[h],l)?h-1:h}return{left:r,center:o,right:s}}function cL(){return 0}function s1(e){return e===null?NaN:+e}function*uL(e,t){if(t===void 0)for(let n of e)n!=null&&(n=+n)>=n&&(yield n);else{let n=-1;for(let i of e)(i=t(i,++n,e))!=null&&(i=+i)>=i&&(yield i)}}var o1=qo(ln),Yo=o1.right,aW=o1.left,lW=qo(s1).center;var fL=a1(l1),hL=a1(dL);function a1(e){return function(t,n,i=n){if(!((n=+n)>=0))throw new RangeError("invalid rx");if(!((i=+i)>=0))throw new RangeError("invalid ry");let{data:r,width:s,height:o}=t;if(!((s=Math.floor(s))>=0))throw new RangeError("invalid width");if(!((o=Math.floor(o!==void 0?o:r.length/s))>=0))throw new RangeError("invalid height");if(!s||!o||!n&&!i)return t;let a=n&&e(n),l=i&&e(i),c=r.slice();return a&&l?(Ho(a,c,r,s,o),Ho(a,r,c,s,o),Ho(a,c,r,s,o),Wo(l,r,c,s,o),Wo(l,c,r,s,o),Wo(l,r,c,s,o)):a?(Ho(a,r,c,s,o),Ho(a,c,r,s,o),Ho(a,r,c,s,o)):l&&(Wo(l,r,c,s,o),Wo(l,c,r,s,o),Wo(l,r,c,s,o)),t}}function Ho(e,t,n,i,r){for(let s=0,o=i*r;s<o;)e(t,n,s,s+=i,1)}function Wo(e,t,n,i,r){for(let s=0,o=i*r;s<i;++s)e(t,n,s,s+o,i)}function dL(e){let t=l1(e);return(n,i,r,s,o)=>{r<<=2,s<<=2,o<<=2,t(n,i,r+0,s+0,o),t(n,i,r+1,s+1,o),t(n,i,r+2,s+2,o),t(n,i,r+3,s+3,o)}}function l1(e){let t=Math.floor(e);if(t===e)return pL(e);let n=e-t,i=2*e+1;return(r,s,o,a,l)=>{if(!((a-=l)>=o))return;let c=t*s[o],u=l*t,h=u+l;for(let f=o,d=o+u;f<d;f+=l)c+=s[Math.min(a,f)];for(let f=o,d=a;f<=d;f+=l)c+=s[Math.min(a,f+u)],r[f]=(c+n*(s[Math.max(o,f-h)]+s[Math.min(a,f+h)]))/i,c-=s[Math.max(o,f-u)]}}function pL(e){let t=2*e+1;return(n,i,r,s,o)=>{if(!((s-=o)>=r))return;let a=e*i[r],l=o*e;for(let c=r,u=r+l;c<u;c+=o)a+=i[Math.min(s,c)];for(let c=r,u=s;c<=u;c+=o)a+=i[Math.min(s,c+l)],n[c]=a/t,a-=i[Math.max(r,c-l)]}}function qu(e,t){let n=0;if(t===void 0)for(let i of e)i!=null&&(i=+i)>=i&&++n;else{let i=-1;for(let r of e)(r=t(r,++i,e))!=null&&(r=+r)>=r&&++n}return n}function mL(e){return e.length|0}function gL(e){return!(e>0)}function yL(e){return typeof e!="object"||"length"in e?e:Array.from(e)}function _L(e){return t=>e(...t)}function c1(...e){let t=typeof e[e.length-1]=="function"&&_L(e.pop());e=e.map(yL);let n=e.map(mL),i=e.length-1,r=new Array(i+1).fill(0),s=[];if(i<0||n.some(gL))return s;for(;;){s.push(r.map((a,l)=>e[l][a]));let o=i;for(;++r[o]===n[o];){if(o===0)return t?s.map(t):s;r[o--]=0}}}function u1(e,t){var n=0,i=0;return Float64Array.from(e,t===void 0?r=>n+=+r||0:r=>n+=+t(r,i++,e)||0)}function Tm(e,t){let n=0,i,r=0,s=0;if(t===void 0)for(let o of e)o!=null&&(o=+o)>=o&&(i=o-r,r+=i/++n,s+=i*(o-r));else{let o=-1;for(let a of e)(a=t(a,++o,e))!=null&&(a=+a)>=a&&(i=a-r,r+=i/++n,s+=i*(a-r))}if(n>1)return s/(n-1)}function Am(e,t){let n=Tm(e,t);return n&&Math.sqrt(n)}function Wn(e,t){let n,i;if(t===void 0)for(let r of e)r!=null&&(n===void 0?r>=r&&(n=i=r):(n>r&&(n=r),i<r&&(i=r)));else{let r=-1;for(let s of e)(s=t(s,++r,e))!=null&&(n===void 0?s>=s&&(n=i=s):(n>s&&(n=s),i<s&&(i=s)))}return[n,i]}var si=class{constructor(){this._partials=new Float64Array(32),this._n=0}add(t){let n=this._partials,i=0;for(let r=0;r<this._n&&r<32;r++){let s=n[r],o=t+s,a=Math.abs(t)<Math.abs(s)?t-(o-s):s-(o-t);a&&(n[i++]=a),t=o}return n[i]=t,this._n=i+1,this}valueOf(){let t=this._partials,n=this._n,i,r,s,o=0;if(n>0){for(o=t[--n];n>0&&(i=o,r=t[--n],o=i+r,s=r-(o-i),!s););n>0&&(s<0&&t[n-1]<0||s>0&&t[n-1]>0)&&(r=s*2,i=o+r,r==i-o&&(o=i))}return o}};var Ti=class extends Map{constructor(t,n=d1){if(super(),Object.defineProperties(this,{_intern:{value:new Map},_key:{value:n}}),t!=null)for(let[i,r]of t)this.set(i,r)}get(t){return super.get(Sm(this,t))}has(t){return super.has(Sm(this,t))}set(t,n){return super.set(f1(this,t),n)}delete(t){return super.delete(h1(this,t))}},Gs=class extends Set{constructor(t,n=d1){if(super(),Object.defineProperties(this,{_intern:{value:new Map},_key:{value:n}}),t!=null)for(let i of t)this.add(i)}has(t){return super.has(Sm(this,t))}add(t){return super.add(f1(this,t))}delete(t){return super.delete(h1(this,t))}};function Sm({_intern:e,_key:t},n){let i=t(n);return e.has(i)?e.get(i):n}function f1({_intern:e,_key:t},n){let i=t(n);return e.has(i)?e.get(i):(e.set(i,n),n)}function h1({_intern:e,_key:t},n){let i=t(n);return e.has(i)&&(n=e.get(i),e.delete(i)),n}function d1(e){return e!==null&&typeof e=="object"?e.valueOf():e}function Em(e){return e}function wl(e,...t){return Cm(e,Em,Em,t)}function Hs(e,t,...n){return Cm(e,Em,t,n)}function p1(e,t,...n){return Cm(e,Array.from,t,n)}function Cm(e,t,n,i){return(function r(s,o){if(o>=i.length)return n(s);let a=new Ti,l=i[o++],c=-1;for(let u of s){let h=l(u,++c,s),f=a.get(h);f?f.push(u):a.set(h,[u])}for(let[u,h]of a)a.set(u,r(h,o));return t(a)})(e,0)}function xL(e,t){return Array.from(t,n=>e[n])}function Ml(e,...t){if(typeof e[Symbol.iterator]!="function")throw new TypeError("values is not iterable");e=Array.from(e);let[n]=t;if(n&&n.length!==2||t.length>1){let i=Uint32Array.from(e,(r,s)=>s);return t.length>1?(t=t.map(r=>e.map(r)),i.sort((r,s)=>{for(let o of t){let a=$u(o[r],o[s]);if(a)return a}})):(n=e.map(n),i.sort((r,s)=>$u(n[r],n[s]))),xL(e,i)}return e.sort(m1(n))}function m1(e=ln){if(e===ln)return $u;if(typeof e!="function")throw new TypeError("compare is not a function");return(t,n)=>{let i=e(t,n);return i||i===0?i:(e(n,n)===0)-(e(t,t)===0)}}function $u(e,t){return(e==null||!(e>=e))-(t==null||!(t>=t))||(e<t?-1:e>t?1:0)}function Yu(e,t,n){return(t.length!==2?Ml(Hs(e,t,n),(([i,r],[s,o])=>ln(r,o)||ln(i,s))):Ml(wl(e,n),(([i,r],[s,o])=>t(r,o)||ln(i,s)))).map(([i])=>i)}var vL=Array.prototype,cW=vL.slice;var bL=Math.sqrt(50),ML=Math.sqrt(10),wL=Math.sqrt(2);function Xu(e,t,n){let i=(t-e)/Math.max(0,n),r=Math.floor(Math.log10(i)),s=i/Math.pow(10,r),o=s>=bL?10:s>=ML?5:s>=wL?2:1,a,l,c;return r<0?(c=Math.pow(10,-r)/o,a=Math.round(e*c),l=Math.round(t*c),a/c<e&&++a,l/c>t&&--l,c=-c):(c=Math.pow(10,r)*o,a=Math.round(e/c),l=Math.round(t/c),a*c<e&&++a,l*c>t&&--l),l<a&&.5<=n&&n<2?Xu(e,t,n*2):[a,l,c]}function Ws(e,t,n){if(t=+t,e=+e,n=+n,!(n>0))return[];if(e===t)return[e];let i=t<e,[r,s,o]=i?Xu(t,e,n):Xu(e,t,n);if(!(s>=r))return[];let a=s-r+1,l=new Array(a);if(i)if(o<0)for(let c=0;c<a;++c)l[c]=(s-c)/-o;else for(let c=0;c<a;++c)l[c]=(s-c)*o;else if(o<0)for(let c=0;c<a;++c)l[c]=(r+c)/-o;else for(let c=0;c<a;++c)l[c]=(r+c)*o;return l}function $o(e,t,n){return t=+t,e=+e,n=+n,Xu(e,t,n)[2]}function Sl(e,t,n){t=+t,e=+e,n=+n;let i=t<e,r=i?$o(t,e,n):$o(e,t,n);return(i?-1:1)*(r<0?1/-r:r)}function g1(e){return Math.max(1,Math.ceil(Math.log(qu(e))/Math.LN2)+1)}function Hn(e,t){let n;if(t===void 0)for(let i of e)i!=null&&(n<i||n===void 0&&i>=i)&&(n=i);else{let i=-1;for(let r of e)(r=t(r,++i,e))!=null&&(n<r||n===void 0&&r>=r)&&(n=r)}return n}function y1(e,t){let n,i=-1,r=-1;if(t===void 0)for(let s of e)++r,s!=null&&(n<s||n===void 0&&s>=s)&&(n=s,i=r);else for(let s of e)(s=t(s,++r,e))!=null&&(n<s||n===void 0&&s>=s)&&(n=s,i=r);return i}function Ai(e,t){let n;if(t===void 0)for(let i of e)i!=null&&(n>i||n===void 0&&i>=i)&&(n=i);else{let i=-1;for(let r of e)(r=t(r,++i,e))!=null&&(n>r||n===void 0&&r>=r)&&(n=r)}return n}function _1(e,t){let n,i=-1,r=-1;if(t===void 0)for(let s of e)++r,s!=null&&(n>s||n===void 0&&s>=s)&&(n=s,i=r);else for(let s of e)(s=t(s,++r,e))!=null&&(n>s||n===void 0&&s>=s)&&(n=s,i=r);return i}function x1(e,t,n=0,i=1/0,r){if(t=Math.floor(t),n=Math.floor(Math.max(0,n)),i=Math.floor(Math.min(e.length-1,i)),!(n<=t&&t<=i))return e;for(r=r===void 0?$u:m1(r);i>n;){if(i-n>600){let l=i-n+1,c=t-n+1,u=Math.log(l),h=.5*Math.exp(2*u/3),f=.5*Math.sqrt(u*h*(l-h)/l)*(c-l/2<0?-1:1),d=Math.max(n,Math.floor(t-c*h/l+f)),p=Math.min(i,Math.floor(t+(l-c)*h/l+f));x1(e,t,d,p,r)}let s=e[t],o=n,a=i;for(bl(e,n,t),r(e[i],s)>0&&bl(e,n,i);o<a;){for(bl(e,o,a),++o,--a;r(e[o],s)<0;)++o;for(;r(e[a],s)>0;)--a}r(e[n],s)===0?bl(e,n,a):(++a,bl(e,a,i)),a<=t&&(n=a+1),t<=a&&(i=a-1)}return e}function bl(e,t,n){let i=e[t];e[t]=e[n],e[n]=i}function Rm(e,t=ln){let n,i=!1;if(t.length===1){let r;for(let s of e){let o=t(s);(i?ln(o,r)>0:ln(o,o)===0)&&(n=s,r=o,i=!0)}}else for(let r of e)(i?t(r,n)>0:t(r,r)===0)&&(n=r,i=!0);return n}function Qr(e,t,n){if(e=Float64Array.from(uL(e,n)),!(!(i=e.length)||isNaN(t=+t))){if(t<=0||i<2)return Ai(e);if(t>=1)return Hn(e);var i,r=(i-1)*t,s=Math.floor(r),o=Hn(x1(e,s).subarray(0,s+1)),a=Ai(e.subarray(s+1));return o+(a-o)*(r-s)}}function v1(e,t,n=s1){if(!(!(i=e.length)||isNaN(t=+t))){if(t<=0||i<2)return+n(e[0],0,e);if(t>=1)return+n(e[i-1],i-1,e);var i,r=(i-1)*t,s=Math.floor(r),o=+n(e[s],s,e),a=+n(e[s+1],s+1,e);return o+(a-o)*(r-s)}}function b1(e,t,n){let i=qu(e),r=Qr(e,.75)-Qr(e,.25);return i&&r?Math.ceil((n-t)/(2*r*Math.pow(i,-1/3))):1}function Pm(e,t,n){let i=qu(e),r=Am(e);return i&&r?Math.ceil((n-t)*Math.cbrt(i)/(3.49*r)):1}function Im(e,t){let n=0,i=0;if(t===void 0)for(let r of e)r!=null&&(r=+r)>=r&&(++n,i+=r);else{let r=-1;for(let s of e)(s=t(s,++r,e))!=null&&(s=+s)>=s&&(++n,i+=s)}if(n)return i/n}function El(e,t){return Qr(e,.5,t)}function*SL(e){for(let t of e)yield*t}function Lm(e){return Array.from(SL(e))}function M1(e,t){let n=new Ti;if(t===void 0)for(let s of e)s!=null&&s>=s&&n.set(s,(n.get(s)||0)+1);else{let s=-1;for(let o of e)(o=t(o,++s,e))!=null&&o>=o&&n.set(o,(n.get(o)||0)+1)}let i,r=0;for(let[s,o]of n)o>r&&(r=o,i=s);return i}function w1(e,t=EL){let n=[],i,r=!1;for(let s of e)r&&n.push(t(i,s)),i=s,r=!0;return n}function EL(e,t){return[e,t]}function jo(e,t,n){e=+e,t=+t,n=(r=arguments.length)<2?(t=e,e=0,1):r<3?1:+n;for(var i=-1,r=Math.max(0,Math.ceil((t-e)/n))|0,s=new Array(r);++i<r;)s[i]=e+i*n;return s}var uW=TL(Math.random);function TL(e){return function(n,i=0,r=n.length){let s=r-(i=+i);for(;s;){let o=e()*s--|0,a=n[s+i];n[s+i]=n[o+i],n[o+i]=a}return n}}function qi(e,t){let n=0;if(t===void 0)for(let i of e)(i=+i)&&(n+=i);else{let i=-1;for(let r of e)(r=+t(r,++i,e))&&(n+=r)}return n}function Tl(e){if(typeof e[Symbol.iterator]!="function")throw new TypeError("values is not iterable");return Array.from(e).reverse()}function AL(e){return e}var Nm=1,Dm=2,Om=3,ju=4,S1=1e-6;function CL(e){return"translate("+e+",0)"}function RL(e){return"translate(0,"+e+")"}function PL(e){return t=>+e(t)}function IL(e,t){return t=Math.max(0,e.bandwidth()-t*2)/2,e.round()&&(t=Math.round(t)),n=>+e(n)+t}function LL(){return!this.__axis}function NL(e,t){var n=[],i=null,r=null,s=6,o=6,a=3,l=typeof window<"u"&&window.devicePixelRatio>1?0:.5,c=e===Nm||e===ju?-1:1,u=e===ju||e===Dm?"x":"y",h=e===Nm||e===Om?CL:RL;function f(d){var p=i??(t.ticks?t.ticks.apply(t,n):t.domain()),y=r??(t.tickFormat?t.tickFormat.apply(t,n):AL),m=Math.max(s,0)+a,g=t.range(),v=+g[0]+l,S=+g[g.length-1]+l,_=(t.bandwidth?IL:PL)(t.copy(),l),M=d.selection?d.selection():d,b=M.selectAll(".domain").data([null]),x=M.selectAll(".tick").data(p,t).order(),w=x.exit(),R=x.enter().append("g").attr("class","tick"),A=x.select("line"),C=x.select("text");b=b.merge(b.enter().insert("path",".tick").attr("class","domain").attr("stroke","currentColor")),x=x.merge(R),A=A.merge(R.append("line").attr("stroke","currentColor").attr(u+"2",c*s)),C=C.merge(R.append("text").attr("fill","currentColor").attr(u,c*m).attr("dy",e===Nm?"0em":e===Om?"0.71em":"0.32em")),d!==M&&(b=b.transition(d),x=x.transition(d),A=A.transition(d),C=C.transition(d),w=w.transition(d).attr("opacity",S1).attr("transform",function(I){return isFinite(I=_(I))?h(I+l):this.getAttribute("transform")}),R.attr("opacity",S1).attr("transform",function(I){var N=this.parentNode.__axis;return h((N&&isFinite(N=N(I))?N:_(I))+l)})),w.remove(),b.attr("d",e===ju||e===Dm?o?"M"+c*o+","+v+"H"+l+"V"+S+"H"+c*o:"M"+l+","+v+"V"+S:o?"M"+v+","+c*o+"V"+l+"H"+S+"V"+c*o:"M"+v+","+l+"H"+S),x.attr("opacity",1).attr("transform",function(I){return h(_(I)+l)}),A.attr(u+"2",c*s),C.attr(u,c*m).text(y),M.filter(LL).attr("fill","none").attr("font-size",10).attr("font-family","sans-serif").attr("text-anchor",e===Dm?"start":e===ju?"end":"middle"),M.each(function(){this.__axis=_})}return f.scale=function(d){return arguments.length?(t=d,f):t},f.ticks=function(){return n=Array.from(arguments),f},f.tickArguments=function(d){return arguments.length?(n=d==null?[]:Array.from(d),f):n.slice()},f.tickValues=function(d){return arguments.length?(i=d==null?null:Array.from(d),f):i&&i.slice()},f.tickFormat=function(d){return arguments.length?(r=d,f):r},f.tickSize=function(d){return arguments.length?(s=o=+d,f):s},f.tickSizeInner=function(d){return arguments.length?(s=+d,f):s},f.tickSizeOuter=function(d){return arguments.length?(o=+d,f):o},f.tickPadding=function(d){return arguments.length?(a=+d,f):a},f.offset=function(d){return arguments.length?(l=+d,f):l},f}function E1(e){return NL(Om,e)}var Um="http://www.w3.org/1999/xhtml",$s={svg:"http://www.w3.org/2000/svg",xhtml:Um,xlink:"http://www.w3.org/1999/xlink",xml:"http://www.w3.org/XML/1998/namespace",xmlns:"http://www.w3.org/2000/xmlns/"};function T1(e){var t=e+="",n=t.indexOf(":");return n>=0&&(t=e.slice(0,n))!=="xmlns"&&(e=e.slice(n+1)),$s.hasOwnProperty(t)?{space:$s[t],local:e}:e}function DL(e){return function(){var t=this.ownerDocument,n=this.namespaceURI;return n===Um&&t.documentElement.namespaceURI===Um?t.createElement(e):t.createElementNS(n,e)}}function OL(e){return function(){return this.ownerDocument.createElementNS(e.space,e.local)}}function Al(e){var t=T1(e);return(t.local?OL:DL)(t)}function UL(){}function A1(e){return e==null?UL:function(){return this.querySelector(e)}}function FL(e){typeof e!="function"&&(e=A1(e));for(var t=this._groups,n=t.length,i=new Array(n),r=0;r<n;++r)for(var s=t[r],o=s.length,a=i[r]=new Array(o),l,c,u=0;u<o;++u)(l=s[u])&&(c=e.call(l,l.__data__,u,s))&&("__data__"in l&&(c.__data__=l.__data__),a[u]=c);return new $n(i,this._parents)}function kL(e){return e==null?[]:Array.isArray(e)?e:Array.from(e)}function BL(){return[]}function zL(e){return e==null?BL:function(){return this.querySelectorAll(e)}}function VL(e){return function(){return kL(e.apply(this,arguments))}}function GL(e){typeof e=="function"?e=VL(e):e=zL(e);for(var t=this._groups,n=t.length,i=[],r=[],s=0;s<n;++s)for(var o=t[s],a=o.length,l,c=0;c<a;++c)(l=o[c])&&(i.push(e.call(l,l.__data__,c,o)),r.push(l));return new $n(i,r)}function HL(e){return function(){return this.matches(e)}}function C1(e){return function(t){return t.matches(e)}}var WL=Array.prototype.find;function $L(e){return function(){return WL.call(this.children,e)}}function XL(){return this.firstElementChild}function qL(e){return this.select(e==null?XL:$L(typeof e=="function"?e:C1(e)))}var YL=Array.prototype.filter;function jL(){return Array.from(this.children)}function ZL(e){return function(){return YL.call(this.children,e)}}function KL(e){return this.selectAll(e==null?jL:ZL(typeof e=="function"?e:C1(e)))}function JL(e){typeof e!="function"&&(e=HL(e));for(var t=this._groups,n=t.length,i=new Array(n),r=0;r<n;++r)for(var s=t[r],o=s.length,a=i[r]=[],l,c=0;c<o;++c)(l=s[c])&&e.call(l,l.__data__,c,s)&&a.push(l);return new $n(i,this._parents)}function R1(e){return new Array(e.length)}function QL(){return new $n(this._enter||this._groups.map(R1),this._parents)}function Zu(e,t){this.ownerDocument=e.ownerDocument,this.namespaceURI=e.namespaceURI,this._next=null,this._parent=e,this.__data__=t}Zu.prototype={constructor:Zu,appendChild:function(e){return this._parent.insertBefore(e,this._next)},insertBefore:function(e,t){return this._parent.insertBefore(e,t)},querySelector:function(e){return this._parent.querySelector(e)},querySelectorAll:function(e){return this._parent.querySelectorAll(e)}};function tN(e){return function(){return e}}function eN(e,t,n,i,r,s){for(var o=0,a,l=t.length,c=s.length;o<c;++o)(a=t[o])?(a.__data__=s[o],i[o]=a):n[o]=new Zu(e,s[o]);for(;o<l;++o)(a=t[o])&&(r[o]=a)}function nN(e,t,n,i,r,s,o){var a,l,c=new Map,u=t.length,h=s.length,f=new Array(u),d;for(a=0;a<u;++a)(l=t[a])&&(f[a]=d=o.call(l,l.__data__,a,t)+"",c.has(d)?r[a]=l:c.set(d,l));for(a=0;a<h;++a)d=o.call(e,s[a],a,s)+"",(l=c.get(d))?(i[a]=l,l.__data__=s[a],c.delete(d)):n[a]=new Zu(e,s[a]);for(a=0;a<u;++a)(l=t[a])&&c.get(f[a])===l&&(r[a]=l)}function iN(e){return e.__data__}function rN(e,t){if(!arguments.length)return Array.from(this,iN);var n=t?nN:eN,i=this._parents,r=this._groups;typeof e!="function"&&(e=tN(e));for(var s=r.length,o=new Array(s),a=new Array(s),l=new Array(s),c=0;c<s;++c){var u=i[c],h=r[c],f=h.length,d=sN(e.call(u,u&&u.__data__,c,i)),p=d.length,y=a[c]=new Array(p),m=o[c]=new Array(p),g=l[c]=new Array(f);n(u,h,y,m,g,d,t);for(var v=0,S=0,_,M;v<p;++v)if(_=y[v]){for(v>=S&&(S=v+1);!(M=m[S])&&++S<p;);_._next=M||null}}return o=new $n(o,i),o._enter=a,o._exit=l,o}function sN(e){return typeof e=="object"&&"length"in e?e:Array.from(e)}function oN(){return new $n(this._exit||this._groups.map(R1),this._parents)}function aN(e,t,n){var i=this.enter(),r=this,s=this.exit();return typeof e=="function"?(i=e(i),i&&(i=i.selection())):i=i.append(e+""),t!=null&&(r=t(r),r&&(r=r.selection())),n==null?s.remove():n(s),i&&r?i.merge(r).order():r}function lN(e){for(var t=e.selection?e.selection():e,n=this._groups,i=t._groups,r=n.length,s=i.length,o=Math.min(r,s),a=new Array(r),l=0;l<o;++l)for(var c=n[l],u=i[l],h=c.length,f=a[l]=new Array(h),d,p=0;p<h;++p)(d=c[p]||u[p])&&(f[p]=d);for(;l<r;++l)a[l]=n[l];return new $n(a,this._parents)}function cN(){for(var e=this._groups,t=-1,n=e.length;++t<n;)for(var i=e[t],r=i.length-1,s=i[r],o;--r>=0;)(o=i[r])&&(s&&o.compareDocumentPosition(s)^4&&s.parentNode.insertBefore(o,s),s=o);return this}function uN(e){e||(e=fN);function t(h,f){return h&&f?e(h.__data__,f.__data__):!h-!f}for(var n=this._groups,i=n.length,r=new Array(i),s=0;s<i;++s){for(var o=n[s],a=o.length,l=r[s]=new Array(a),c,u=0;u<a;++u)(c=o[u])&&(l[u]=c);l.sort(t)}return new $n(r,this._parents).order()}function fN(e,t){return e<t?-1:e>t?1:e>=t?0:NaN}function hN(){var e=arguments[0];return arguments[0]=this,e.apply(null,arguments),this}function dN(){return Array.from(this)}function pN(){for(var e=this._groups,t=0,n=e.length;t<n;++t)for(var i=e[t],r=0,s=i.length;r<s;++r){var o=i[r];if(o)return o}return null}function mN(){let e=0;for(let t of this)++e;return e}function gN(){return!this.node()}function yN(e){for(var t=this._groups,n=0,i=t.length;n<i;++n)for(var r=t[n],s=0,o=r.length,a;s<o;++s)(a=r[s])&&e.call(a,a.__data__,s,r);return this}function _N(e){return function(){this.removeAttribute(e)}}function xN(e){return function(){this.removeAttributeNS(e.space,e.local)}}function vN(e,t){return function(){this.setAttribute(e,t)}}function bN(e,t){return function(){this.setAttributeNS(e.space,e.local,t)}}function MN(e,t){return function(){var n=t.apply(this,arguments);n==null?this.removeAttribute(e):this.setAttribute(e,n)}}function wN(e,t){return function(){var n=t.apply(this,arguments);n==null?this.removeAttributeNS(e.space,e.local):this.setAttributeNS(e.space,e.local,n)}}function SN(e,t){var n=T1(e);if(arguments.length<2){var i=this.node();return n.local?i.getAttributeNS(n.space,n.local):i.getAttribute(n)}return this.each((t==null?n.local?xN:_N:typeof t=="function"?n.local?wN:MN:n.local?bN:vN)(n,t))}function P1(e){return e.ownerDocument&&e.ownerDocument.defaultView||e.document&&e||e.defaultView}function EN(e){return function(){this.style.removeProperty(e)}}function TN(e,t,n){return function(){this.style.setProperty(e,t,n)}}function AN(e,t,n){return function(){var i=t.apply(this,arguments);i==null?this.style.removeProperty(e):this.style.setProperty(e,i,n)}}function CN(e,t,n){return arguments.length>1?this.each((t==null?EN:typeof t=="function"?AN:TN)(e,t,n??"")):RN(this.node(),e)}function RN(e,t){return e.style.getPropertyValue(t)||P1(e).getComputedStyle(e,null).getPropertyValue(t)}function PN(e){return function(){delete this[e]}}function IN(e,t){return function(){this[e]=t}}function LN(e,t){return function(){var n=t.apply(this,arguments);n==null?delete this[e]:this[e]=n}}function NN(e,t){return arguments.length>1?this.each((t==null?PN:typeof t=="function"?LN:IN)(e,t)):this.node()[e]}function I1(e){return e.trim().split(/^|\s+/)}function km(e){return e.classList||new L1(e)}function L1(e){this._node=e,this._names=I1(e.getAttribute("class")||"")}L1.prototype={add:function(e){var t=this._names.indexOf(e);t<0&&(this._names.push(e),this._node.setAttribute("class",this._names.join(" ")))},remove:function(e){var t=this._names.indexOf(e);t>=0&&(this._names.splice(t,1),this._node.setAttribute("class",this._names.join(" ")))},contains:function(e){return this._names.indexOf(e)>=0}};function N1(e,t){for(var n=km(e),i=-1,r=t.length;++i<r;)n.add(t[i])}function D1(e,t){for(var n=km(e),i=-1,r=t.length;++i<r;)n.remove(t[i])}function DN(e){return function(){N1(this,e)}}function ON(e){return function(){D1(this,e)}}function UN(e,t){return function(){(t.apply(this,arguments)?N1:D1)(this,e)}}function FN(e,t){var n=I1(e+"");if(arguments.length<2){for(var i=km(this.node()),r=-1,s=n.length;++r<s;)if(!i.contains(n[r]))return!1;return!0}return this.each((typeof t=="function"?UN:t?DN:ON)(n,t))}function kN(){this.textContent=""}function BN(e){return function(){this.textContent=e}}function zN(e){return function(){var t=e.apply(this,arguments);this.textContent=t??""}}function VN(e){return arguments.length?this.each(e==null?kN:(typeof e=="function"?zN:BN)(e)):this.node().textContent}function GN(){this.innerHTML=""}function HN(e){return function(){this.innerHTML=e}}function WN(e){return function(){var t=e.apply(this,arguments);this.innerHTML=t??""}}function $N(e){return arguments.length?this.each(e==null?GN:(typeof e=="function"?WN:HN)(e)):this.node().innerHTML}function XN(){this.nextSibling&&this.parentNode.appendChild(this)}function qN(){return this.each(XN)}function YN(){this.previousSibling&&this.parentNode.insertBefore(this,this.parentNode.firstChild)}function jN(){return this.each(YN)}function ZN(e){var t=typeof e=="function"?e:Al(e);return this.select(function(){return this.appendChild(t.apply(this,arguments))})}function KN(){return null}function JN(e,t){var n=typeof e=="function"?e:Al(e),i=t==null?KN:typeof t=="function"?t:A1(t);return this.select(function(){return this.insertBefore(n.apply(this,arguments),i.apply(this,arguments)||null)})}function QN(){var e=this.parentNode;e&&e.removeChild(this)}function tD(){return this.each(QN)}function eD(){var e=this.cloneNode(!1),t=this.parentNode;return t?t.insertBefore(e,this.nextSibling):e}function nD(){var e=this.cloneNode(!0),t=this.parentNode;return t?t.insertBefore(e,this.nextSibling):e}function iD(e){return this.select(e?nD:eD)}function rD(e){return arguments.length?this.property("__data__",e):this.node().__data__}function sD(e){return function(t){e.call(this,t,this.__data__)}}function oD(e){return e.trim().split(/^|\s+/).map(function(t){var n="",i=t.indexOf(".");return i>=0&&(n=t.slice(i+1),t=t.slice(0,i)),{type:t,name:n}})}function aD(e){return function(){var t=this.__on;if(t){for(var n=0,i=-1,r=t.length,s;n<r;++n)s=t[n],(!e.type||s.type===e.type)&&s.name===e.name?this.removeEventListener(s.type,s.listener,s.options):t[++i]=s;++i?t.length=i:delete this.__on}}}function lD(e,t,n){return function(){var i=this.__on,r,s=sD(t);if(i){for(var o=0,a=i.length;o<a;++o)if((r=i[o]).type===e.type&&r.name===e.name){this.removeEventListener(r.type,r.listener,r.options),this.addEventListener(r.type,r.listener=s,r.options=n),r.value=t;return}}this.addEventListener(e.type,s,n),r={type:e.type,name:e.name,value:t,listener:s,options:n},i?i.push(r):this.__on=[r]}}function cD(e,t,n){var i=oD(e+""),r,s=i.length,o;if(arguments.length<2){var a=this.node().__on;if(a){for(var l=0,c=a.length,u;l<c;++l)for(r=0,u=a[l];r<s;++r)if((o=i[r]).type===u.type&&o.name===u.name)return u.value}return}for(a=t?lD:aD,r=0;r<s;++r)this.each(a(i[r],t,n));return this}function O1(e,t,n){var i=P1(e),r=i.CustomEvent;typeof r=="function"?r=new r(t,n):(r=i.document.createEvent("Event"),n?(r.initEvent(t,n.bubbles,n.cancelable),r.detail=n.detail):r.initEvent(t,!1,!1)),e.dispatchEvent(r)}function uD(e,t){return function(){return O1(this,e,t)}}function fD(e,t){return function(){return O1(this,e,t.apply(this,arguments))}}function hD(e,t){return this.each((typeof t=="function"?fD:uD)(e,t))}function*dD(){for(var e=this._groups,t=0,n=e.length;t<n;++t)for(var i=e[t],r=0,s=i.length,o;r<s;++r)(o=i[r])&&(yield o)}var U1=[null];function $n(e,t){this._groups=e,this._parents=t}function pD(){return new $n([[document.documentElement]],U1)}function mD(){return this}$n.prototype=pD.prototype={constructor:$n,select:FL,selectAll:GL,selectChild:qL,selectChildren:KL,filter:JL,data:rN,enter:QL,exit:oN,join:aN,merge:lN,selection:mD,order:cN,sort:uN,call:hN,nodes:dN,node:pN,size:mN,empty:gN,each:yN,attr:SN,style:CN,property:NN,classed:FN,text:VN,html:$N,raise:qN,lower:jN,append:ZN,insert:JN,remove:tD,clone:iD,datum:rD,on:cD,dispatch:hD,[Symbol.iterator]:dD};function wr(e){return typeof e=="string"?new $n([[document.querySelector(e)]],[document.documentElement]):new $n([[e]],U1)}var gD=0;function yD(){return new Fm}function Fm(){this._="@"+(++gD).toString(36)}Fm.prototype=yD.prototype={constructor:Fm,get:function(e){for(var t=this._;!(t in e);)if(!(e=e.parentNode))return;return e[t]},set:function(e,t){return e[this._]=t},remove:function(e){return this._ in e&&delete e[this._]},toString:function(){return this._}};function _D(e){let t;for(;t=e.sourceEvent;)e=t;return e}function F1(e,t){if(e=_D(e),t===void 0&&(t=e.currentTarget),t){var n=t.ownerSVGElement||t;if(n.createSVGPoint){var i=n.createSVGPoint();return i.x=e.clientX,i.y=e.clientY,i=i.matrixTransform(t.getScreenCTM().inverse()),[i.x,i.y]}if(t.getBoundingClientRect){var r=t.getBoundingClientRect();return[e.clientX-r.left-t.clientLeft,e.clientY-r.top-t.clientTop]}}return[e.pageX,e.pageY]}function Qo(e,t,n){e.prototype=t.prototype=n,n.constructor=e}function Pl(e,t){var n=Object.create(e.prototype);for(var i in t)n[i]=t[i];return n}function ts(){}var js=.7,Jo=1/js,Zo="\\s*([+-]?\\d+)\\s*",Cl="\\s*([+-]?(?:\\d*\\.)?\\d+(?:[eE][+-]?\\d+)?)\\s*",Yi="\\s*([+-]?(?:\\d*\\.)?\\d+(?:[eE][+-]?\\d+)?)%\\s*",xD=/^#([0-9a-f]{3,8})$/,vD=new RegExp(`^rgb\\(${Zo},${Zo},${Zo}\\)$`),bD=new RegExp(`^rgb\\(${Yi},${Yi},${Yi}\\)$`),MD=new RegExp(`^rgba\\(${Zo},${Zo},${Zo},${Cl}\\)$`),wD=new RegExp(`^rgba\\(${Yi},${Yi},${Yi},${Cl}\\)$`),SD=new RegExp(`^hsl\\(${Cl},${Yi},${Yi}\\)$`),ED=new RegExp(`^hsla\\(${Cl},${Yi},${Yi},${Cl}\\)$`),k1={aliceblue:15792383,antiquewhite:16444375,aqua:65535,aquamarine:8388564,azure:15794175,beige:16119260,bisque:16770244,black:0,blanchedalmond:16772045,blue:255,blueviolet:9055202,brown:10824234,burlywood:14596231,cadetblue:6266528,chartreuse:8388352,chocolate:13789470,coral:16744272,cornflowerblue:6591981,cornsilk:16775388,crimson:14423100,cyan:65535,darkblue:139,darkcyan:35723,darkgoldenrod:12092939,darkgray:11119017,darkgreen:25600,darkgrey:11119017,darkkhaki:12433259,darkmagenta:9109643,darkolivegreen:5597999,darkorange:16747520,darkorchid:10040012,darkred:9109504,darksalmon:15308410,darkseagreen:9419919,darkslateblue:4734347,darkslategray:3100495,darkslategrey:3100495,darkturquoise:52945,darkviolet:9699539,deeppink:16716947,deepskyblue:49151,dimgray:6908265,dimgrey:6908265,dodgerblue:2003199,firebrick:11674146,floralwhite:16775920,forestgreen:2263842,fuchsia:16711935,gainsboro:14474460,ghostwhite:16316671,gold:16766720,goldenrod:14329120,gray:8421504,green:32768,greenyellow:11403055,grey:8421504,honeydew:15794160,hotpink:16738740,indianred:13458524,indigo:4915330,ivory:16777200,khaki:15787660,lavender:15132410,lavenderblush:16773365,lawngreen:8190976,lemonchiffon:16775885,lightblue:11393254,lightcoral:15761536,lightcyan:14745599,lightgoldenrodyellow:16448210,lightgray:13882323,lightgreen:9498256,lightgrey:13882323,lightpink:16758465,lightsalmon:16752762,lightseagreen:2142890,lightskyblue:8900346,lightslategray:7833753,lightslategrey:7833753,lightsteelblue:11584734,lightyellow:16777184,lime:65280,limegreen:3329330,linen:16445670,magenta:16711935,maroon:8388608,mediumaquamarine:6737322,mediumblue:205,mediumorchid:12211667,mediumpurple:9662683,mediumseagreen:3978097,mediumslateblue:8087790,mediumspringgreen:64154,mediumturquoise:4772300,mediumvioletred:13047173,midnightblue:1644912,mintcream:16121850,mistyrose:16770273,moccasin:16770229,navajowhite:16768685,navy:128,oldlace:16643558,olive:8421376,olivedrab:7048739,orange:16753920,orangered:16729344,orchid:14315734,palegoldenrod:15657130,palegreen:10025880,paleturquoise:11529966,palevioletred:14381203,papayawhip:16773077,peachpuff:16767673,peru:13468991,pink:16761035,plum:14524637,powderblue:11591910,purple:8388736,rebeccapurple:6697881,red:16711680,rosybrown:12357519,royalblue:4286945,saddlebrown:9127187,salmon:16416882,sandybrown:16032864,seagreen:3050327,seashell:16774638,sienna:10506797,silver:12632256,skyblue:8900331,slateblue:6970061,slategray:7372944,slategrey:7372944,snow:16775930,springgreen:65407,steelblue:4620980,tan:13808780,teal:32896,thistle:14204888,tomato:16737095,turquoise:4251856,violet:15631086,wheat:16113331,white:16777215,whitesmoke:16119285,yellow:16776960,yellowgreen:10145074};Qo(ts,ta,{copy(e){return Object.assign(new this.constructor,this,e)},displayable(){return this.rgb().displayable()},hex:B1,formatHex:B1,formatHex8:TD,formatHsl:AD,formatRgb:z1,toString:z1});function B1(){return this.rgb().formatHex()}function TD(){return this.rgb().formatHex8()}function AD(){return j1(this).formatHsl()}function z1(){return this.rgb().formatRgb()}function ta(e){var t,n;return e=(e+"").trim().toLowerCase(),(t=xD.exec(e))?(n=t[1].length,t=parseInt(t[1],16),n===6?V1(t):n===3?new We(t>>8&15|t>>4&240,t>>4&15|t&240,(t&15)<<4|t&15,1):n===8?Ku(t>>24&255,t>>16&255,t>>8&255,(t&255)/255):n===4?Ku(t>>12&15|t>>8&240,t>>8&15|t>>4&240,t>>4&15|t&240,((t&15)<<4|t&15)/255):null):(t=vD.exec(e))?new We(t[1],t[2],t[3],1):(t=bD.exec(e))?new We(t[1]*255/100,t[2]*255/100,t[3]*255/100,1):(t=MD.exec(e))?Ku(t[1],t[2],t[3],t[4]):(t=wD.exec(e))?Ku(t[1]*255/100,t[2]*255/100,t[3]*255/100,t[4]):(t=SD.exec(e))?W1(t[1],t[2]/100,t[3]/100,1):(t=ED.exec(e))?W1(t[1],t[2]/100,t[3]/100,t[4]):k1.hasOwnProperty(e)?V1(k1[e]):e==="transparent"?new We(NaN,NaN,NaN,0):null}function V1(e){return new We(e>>16&255,e>>8&255,e&255,1)}function Ku(e,t,n,i){return i<=0&&(e=t=n=NaN),new We(e,t,n,i)}function Wm(e){return e instanceof ts||(e=ta(e)),e?(e=e.rgb(),new We(e.r,e.g,e.b,e.opacity)):new We}function Zs(e,t,n,i){return arguments.length===1?Wm(e):new We(e,t,n,i??1)}function We(e,t,n,i){this.r=+e,this.g=+t,this.b=+n,this.opacity=+i}Qo(We,Zs,Pl(ts,{brighter(e){return e=e==null?Jo:Math.pow(Jo,e),new We(this.r*e,this.g*e,this.b*e,this.opacity)},darker(e){return e=e==null?js:Math.pow(js,e),new We(this.r*e,this.g*e,this.b*e,this.opacity)},rgb(){return this},clamp(){return new We(qs(this.r),qs(this.g),qs(this.b),Qu(this.opacity))},displayable(){return-.5<=this.r&&this.r<255.5&&-.5<=this.g&&this.g<255.5&&-.5<=this.b&&this.b<255.5&&0<=this.opacity&&this.opacity<=1},hex:G1,formatHex:G1,formatHex8:CD,formatRgb:H1,toString:H1}));function G1(){return`#${Xs(this.r)}${Xs(this.g)}${Xs(this.b)}`}function CD(){return`#${Xs(this.r)}${Xs(this.g)}${Xs(this.b)}${Xs((isNaN(this.opacity)?1:this.opacity)*255)}`}function H1(){let e=Qu(this.opacity);return`${e===1?"rgb(":"rgba("}${qs(this.r)}, ${qs(this.g)}, ${qs(this.b)}${e===1?")":`, ${e})`}`}function Qu(e){return isNaN(e)?1:Math.max(0,Math.min(1,e))}function qs(e){return Math.max(0,Math.min(255,Math.round(e)||0))}function Xs(e){return e=qs(e),(e<16?"0":"")+e.toString(16)}function W1(e,t,n,i){return i<=0?e=t=n=NaN:n<=0||n>=1?e=t=NaN:t<=0&&(e=NaN),new Ci(e,t,n,i)}function j1(e){if(e instanceof Ci)return new Ci(e.h,e.s,e.l,e.opacity);if(e instanceof ts||(e=ta(e)),!e)return new Ci;if(e instanceof Ci)return e;e=e.rgb();var t=e.r/255,n=e.g/255,i=e.b/255,r=Math.min(t,n,i),s=Math.max(t,n,i),o=NaN,a=s-r,l=(s+r)/2;return a?(t===s?o=(n-i)/a+(n<i)*6:n===s?o=(i-t)/a+2:o=(t-n)/a+4,a/=l<.5?s+r:2-s-r,o*=60):a=l>0&&l<1?0:o,new Ci(o,a,l,e.opacity)}function ef(e,t,n,i){return arguments.length===1?j1(e):new Ci(e,t,n,i??1)}function Ci(e,t,n,i){this.h=+e,this.s=+t,this.l=+n,this.opacity=+i}Qo(Ci,ef,Pl(ts,{brighter(e){return e=e==null?Jo:Math.pow(Jo,e),new Ci(this.h,this.s,this.l*e,this.opacity)},darker(e){return e=e==null?js:Math.pow(js,e),new Ci(this.h,this.s,this.l*e,this.opacity)},rgb(){var e=this.h%360+(this.h<0)*360,t=isNaN(e)||isNaN(this.s)?0:this.s,n=this.l,i=n+(n<.5?n:1-n)*t,r=2*n-i;return new We(Bm(e>=240?e-240:e+120,r,i),Bm(e,r,i),Bm(e<120?e+240:e-120,r,i),this.opacity)},clamp(){return new Ci($1(this.h),Ju(this.s),Ju(this.l),Qu(this.opacity))},displayable(){return(0<=this.s&&this.s<=1||isNaN(this.s))&&0<=this.l&&this.l<=1&&0<=this.opacity&&this.opacity<=1},formatHsl(){let e=Qu(this.opacity);return`${e===1?"hsl(":"hsla("}${$1(this.h)}, ${Ju(this.s)*100}%, ${Ju(this.l)*100}%${e===1?")":`, ${e})`}`}}));function $1(e){return e=(e||0)%360,e<0?e+360:e}function Ju(e){return Math.max(0,Math.min(1,e||0))}function Bm(e,t,n){return(e<60?t+(n-t)*e/60:e<180?n:e<240?t+(n-t)*(240-e)/60:t)*255}var Z1=Math.PI/180,K1=180/Math.PI,tf=18,J1=.96422,Q1=1,tM=.82521,eM=4/29,Ko=6/29,nM=3*Ko*Ko,RD=Ko*Ko*Ko;function iM(e){if(e instanceof ji)return new ji(e.l,e.a,e.b,e.opacity);if(e instanceof Sr)return rM(e);e instanceof We||(e=Wm(e));var t=Hm(e.r),n=Hm(e.g),i=Hm(e.b),r=zm((.2225045*t+.7168786*n+.0606169*i)/Q1),s,o;return t===n&&n===i?s=o=r:(s=zm((.4360747*t+.3850649*n+.1430804*i)/J1),o=zm((.0139322*t+.0971045*n+.7141733*i)/tM)),new ji(116*r-16,500*(s-r),200*(r-o),e.opacity)}function nf(e,t,n,i){return arguments.length===1?iM(e):new ji(e,t,n,i??1)}function ji(e,t,n,i){this.l=+e,this.a=+t,this.b=+n,this.opacity=+i}Qo(ji,nf,Pl(ts,{brighter(e){return new ji(this.l+tf*(e??1),this.a,this.b,this.opacity)},darker(e){return new ji(this.l-tf*(e??1),this.a,this.b,this.opacity)},rgb(){var e=(this.l+16)/116,t=isNaN(this.a)?e:e+this.a/500,n=isNaN(this.b)?e:e-this.b/200;return t=J1*Vm(t),e=Q1*Vm(e),n=tM*Vm(n),new We(Gm(3.1338561*t-1.6168667*e-.4906146*n),Gm(-.9787684*t+1.9161415*e+.033454*n),Gm(.0719453*t-.2289914*e+1.4052427*n),this.opacity)}}));function zm(e){return e>RD?Math.pow(e,1/3):e/nM+eM}function Vm(e){return e>Ko?e*e*e:nM*(e-eM)}function Gm(e){return 255*(e<=.0031308?12.92*e:1.055*Math.pow(e,1/2.4)-.055)}function Hm(e){return(e/=255)<=.04045?e/12.92:Math.pow((e+.055)/1.055,2.4)}function PD(e){if(e instanceof Sr)return new Sr(e.h,e.c,e.l,e.opacity);if(e instanceof ji||(e=iM(e)),e.a===0&&e.b===0)return new Sr(NaN,0<e.l&&e.l<100?0:NaN,e.l,e.opacity);var t=Math.atan2(e.b,e.a)*K1;return new Sr(t<0?t+360:t,Math.sqrt(e.a*e.a+e.b*e.b),e.l,e.opacity)}function rf(e,t,n,i){return arguments.length===1?PD(e):new Sr(e,t,n,i??1)}function Sr(e,t,n,i){this.h=+e,this.c=+t,this.l=+n,this.opacity=+i}function rM(e){if(isNaN(e.h))return new ji(e.l,0,0,e.opacity);var t=e.h*Z1;return new ji(e.l,Math.cos(t)*e.c,Math.sin(t)*e.c,e.opacity)}Qo(Sr,rf,Pl(ts,{brighter(e){return new Sr(this.h,this.c,this.l+tf*(e??1),this.opacity)},darker(e){return new Sr(this.h,this.c,this.l-tf*(e??1),this.opacity)},rgb(){return rM(this).rgb()}}));var sM=-.14861,$m=1.78277,Xm=-.29227,sf=-.90649,Rl=1.97294,X1=Rl*sf,q1=Rl*$m,Y1=$m*Xm-sf*sM;function ID(e){if(e instanceof Ys)return new Ys(e.h,e.s,e.l,e.opacity);e instanceof We||(e=Wm(e));var t=e.r/255,n=e.g/255,i=e.b/255,r=(Y1*i+X1*t-q1*n)/(Y1+X1-q1),s=i-r,o=(Rl*(n-r)-Xm*s)/sf,a=Math.sqrt(o*o+s*s)/(Rl*r*(1-r)),l=a?Math.atan2(o,s)*K1-120:NaN;return new Ys(l<0?l+360:l,a,r,e.opacity)}function oi(e,t,n,i){return arguments.length===1?ID(e):new Ys(e,t,n,i??1)}function Ys(e,t,n,i){this.h=+e,this.s=+t,this.l=+n,this.opacity=+i}Qo(Ys,oi,Pl(ts,{brighter(e){return e=e==null?Jo:Math.pow(Jo,e),new Ys(this.h,this.s,this.l*e,this.opacity)},darker(e){return e=e==null?js:Math.pow(js,e),new Ys(this.h,this.s,this.l*e,this.opacity)},rgb(){var e=isNaN(this.h)?0:(this.h+120)*Z1,t=+this.l,n=isNaN(this.s)?0:this.s*t*(1-t),i=Math.cos(e),r=Math.sin(e);return new We(255*(t+n*(sM*i+$m*r)),255*(t+n*(Xm*i+sf*r)),255*(t+n*(Rl*i)),this.opacity)}}));function lM(e,t,n,i,r){var s=e*e,o=s*e;return((1-3*e+3*s-o)*t+(4-6*s+3*o)*n+(1+3*e+3*s-3*o)*i+o*r)/6}function LD(e){var t=e.length-1;return function(n){var i=n<=0?n=0:n>=1?(n=1,t-1):Math.floor(n*t),r=e[i],s=e[i+1],o=i>0?e[i-1]:2*r-s,a=i<t-1?e[i+2]:2*s-r;return lM((n-i/t)*t,o,r,s,a)}}function ND(e){var t=e.length;return function(n){var i=Math.floor(((n%=1)<0?++n:n)*t),r=e[(i+t-1)%t],s=e[i%t],o=e[(i+1)%t],a=e[(i+2)%t];return lM((n-i/t)*t,r,s,o,a)}}var af=e=>()=>e;function cM(e,t){return function(n){return e+n*t}}function DD(e,t,n){return e=Math.pow(e,n),t=Math.pow(t,n)-e,n=1/n,function(i){return Math.pow(e+i*t,n)}}function Zm(e,t){var n=t-e;return n?cM(e,n>180||n<-180?n-360*Math.round(n/360):n):af(isNaN(e)?t:e)}function OD(e){return(e=+e)==1?$e:function(t,n){return n-t?DD(t,n,e):af(isNaN(t)?n:t)}}function $e(e,t){var n=t-e;return n?cM(e,n):af(isNaN(e)?t:e)}var ea=(function e(t){var n=OD(t);function i(r,s){var o=n((r=Zs(r)).r,(s=Zs(s)).r),a=n(r.g,s.g),l=n(r.b,s.b),c=$e(r.opacity,s.opacity);return function(u){return r.r=o(u),r.g=a(u),r.b=l(u),r.opacity=c(u),r+""}}return i.gamma=e,i})(1);function uM(e){return function(t){var n=t.length,i=new Array(n),r=new Array(n),s=new Array(n),o,a;for(o=0;o<n;++o)a=Zs(t[o]),i[o]=a.r||0,r[o]=a.g||0,s[o]=a.b||0;return i=e(i),r=e(r),s=e(s),a.opacity=1,function(l){return a.r=i(l),a.g=r(l),a.b=s(l),a+""}}}var fM=uM(LD),gW=uM(ND);function UD(e,t){t||(t=[]);var n=e?Math.min(t.length,e.length):0,i=t.slice(),r;return function(s){for(r=0;r<n;++r)i[r]=e[r]*(1-s)+t[r]*s;return i}}function FD(e){return ArrayBuffer.isView(e)&&!(e instanceof DataView)}function kD(e,t){var n=t?t.length:0,i=e?Math.min(n,e.length):0,r=new Array(i),s=new Array(n),o;for(o=0;o<i;++o)r[o]=na(e[o],t[o]);for(;o<n;++o)s[o]=t[o];return function(a){for(o=0;o<i;++o)s[o]=r[o](a);return s}}function BD(e,t){var n=new Date;return e=+e,t=+t,function(i){return n.setTime(e*(1-i)+t*i),n}}function Ze(e,t){return e=+e,t=+t,function(n){return e*(1-n)+t*n}}function zD(e,t){var n={},i={},r;(e===null||typeof e!="object")&&(e={}),(t===null||typeof t!="object")&&(t={});for(r in t)r in e?n[r]=na(e[r],t[r]):i[r]=t[r];return function(s){for(r in n)i[r]=n[r](s);return i}}var Ym=/[-+]?(?:\d+\.?\d*|\.?\d+)(?:[eE][-+]?\d+)?/g,qm=new RegExp(Ym.source,"g");function VD(e){return function(){return e}}function GD(e){return function(t){return e(t)+""}}function HD(e,t){var n=Ym.lastIndex=qm.lastIndex=0,i,r,s,o=-1,a=[],l=[];for(e=e+"",t=t+"";(i=Ym.exec(e))&&(r=qm.exec(t));)(s=r.index)>n&&(s=t.slice(n,s),a[o]?a[o]+=s:a[++o]=s),(i=i[0])===(r=r[0])?a[o]?a[o]+=r:a[++o]=r:(a[++o]=null,l.push({i:o,x:Ze(i,r)})),n=qm.lastIndex;return n<t.length&&(s=t.slice(n),a[o]?a[o]+=s:a[++o]=s),a.length<2?l[0]?GD(l[0].x):VD(t):(t=l.length,function(c){for(var u=0,h;u<t;++u)a[(h=l[u]).i]=h.x(c);return a.join("")})}function na(e,t){var n=typeof t,i;return t==null||n==="boolean"?af(t):(n==="number"?Ze:n==="string"?(i=ta(t))?(t=i,ea):HD:t instanceof ta?ea:t instanceof Date?BD:FD(t)?UD:Array.isArray(t)?kD:typeof t.valueOf!="function"&&typeof t.toString!="function"||isNaN(t)?zD:Ze)(e,t)}function Il(e,t){return e=+e,t=+t,function(n){return Math.round(e*(1-n)+t*n)}}var oM=180/Math.PI,jm={translateX:0,translateY:0,rotate:0,skewX:0,scaleX:1,scaleY:1};function hM(e,t,n,i,r,s){var o,a,l;return(o=Math.sqrt(e*e+t*t))&&(e/=o,t/=o),(l=e*n+t*i)&&(n-=e*l,i-=t*l),(a=Math.sqrt(n*n+i*i))&&(n/=a,i/=a,l/=a),e*i<t*n&&(e=-e,t=-t,l=-l,o=-o),{translateX:r,translateY:s,rotate:Math.atan2(t,e)*oM,skewX:Math.atan(l)*oM,scaleX:o,scaleY:a}}var of;function WD(e){let t=new(typeof DOMMatrix=="function"?DOMMatrix:WebKitCSSMatrix)(e+"");return t.isIdentity?jm:hM(t.a,t.b,t.c,t.d,t.e,t.f)}function $D(e){return e==null||(of||(of=document.createElementNS("http://www.w3.org/2000/svg","g")),of.setAttribute("transform",e),!(e=of.transform.baseVal.consolidate()))?jm:(e=e.matrix,hM(e.a,e.b,e.c,e.d,e.e,e.f))}function dM(e,t,n,i){function r(c){return c.length?c.pop()+" ":""}function s(c,u,h,f,d,p){if(c!==h||u!==f){var y=d.push("translate(",null,t,null,n);p.push({i:y-4,x:Ze(c,h)},{i:y-2,x:Ze(u,f)})}else(h||f)&&d.push("translate("+h+t+f+n)}function o(c,u,h,f){c!==u?(c-u>180?u+=360:u-c>180&&(c+=360),f.push({i:h.push(r(h)+"rotate(",null,i)-2,x:Ze(c,u)})):u&&h.push(r(h)+"rotate("+u+i)}function a(c,u,h,f){c!==u?f.push({i:h.push(r(h)+"skewX(",null,i)-2,x:Ze(c,u)}):u&&h.push(r(h)+"skewX("+u+i)}function l(c,u,h,f,d,p){if(c!==h||u!==f){var y=d.push(r(d)+"scale(",null,",",null,")");p.push({i:y-4,x:Ze(c,h)},{i:y-2,x:Ze(u,f)})}else(h!==1||f!==1)&&d.push(r(d)+"scale("+h+","+f+")")}return function(c,u){var h=[],f=[];return c=e(c),u=e(u),s(c.translateX,c.translateY,u.translateX,u.translateY,h,f),o(c.rotate,u.rotate,h,f),a(c.skewX,u.skewX,h,f),l(c.scaleX,c.scaleY,u.scaleX,u.scaleY,h,f),c=u=null,function(d){for(var p=-1,y=f.length,m;++p<y;)h[(m=f[p]).i]=m.x(d);return h.join("")}}}var yW=dM(WD,"px, ","px)","deg)"),_W=dM($D,", ",")",")"),XD=1e-12;function aM(e){return((e=Math.exp(e))+1/e)/2}function qD(e){return((e=Math.exp(e))-1/e)/2}function YD(e){return((e=Math.exp(2*e))-1)/(e+1)}var xW=(function e(t,n,i){function r(s,o){var a=s[0],l=s[1],c=s[2],u=o[0],h=o[1],f=o[2],d=u-a,p=h-l,y=d*d+p*p,m,g;if(y<XD)g=Math.log(f/c)/t,m=function(x){return[a+x*d,l+x*p,c*Math.exp(t*x*g)]};else{var v=Math.sqrt(y),S=(f*f-c*c+i*y)/(2*c*n*v),_=(f*f-c*c-i*y)/(2*f*n*v),M=Math.log(Math.sqrt(S*S+1)-S),b=Math.log(Math.sqrt(_*_+1)-_);g=(b-M)/t,m=function(x){var w=x*g,R=aM(M),A=c/(n*v)*(R*YD(t*w+M)-qD(M));return[a+A*d,l+A*p,c*R/aM(t*w+M)]}}return m.duration=Math.abs(g)*1e3*t/Math.SQRT2,m}return r.rho=function(s){var o=Math.max(.001,+s),a=o*o,l=a*a;return e(o,a,l)},r})(Math.SQRT2,2,4);function pM(e){return function(t,n){var i=e((t=ef(t)).h,(n=ef(n)).h),r=$e(t.s,n.s),s=$e(t.l,n.l),o=$e(t.opacity,n.opacity);return function(a){return t.h=i(a),t.s=r(a),t.l=s(a),t.opacity=o(a),t+""}}}var mM=pM(Zm),vW=pM($e);function gM(e,t){var n=$e((e=nf(e)).l,(t=nf(t)).l),i=$e(e.a,t.a),r=$e(e.b,t.b),s=$e(e.opacity,t.opacity);return function(o){return e.l=n(o),e.a=i(o),e.b=r(o),e.opacity=s(o),e+""}}function yM(e){return function(t,n){var i=e((t=rf(t)).h,(n=rf(n)).h),r=$e(t.c,n.c),s=$e(t.l,n.l),o=$e(t.opacity,n.opacity);return function(a){return t.h=i(a),t.c=r(a),t.l=s(a),t.opacity=o(a),t+""}}}var _M=yM(Zm),bW=yM($e);function xM(e){return(function t(n){n=+n;function i(r,s){var o=e((r=oi(r)).h,(s=oi(s)).h),a=$e(r.s,s.s),l=$e(r.l,s.l),c=$e(r.opacity,s.opacity);return function(u){return r.h=o(u),r.s=a(u),r.l=l(Math.pow(u,n)),r.opacity=c(u),r+""}}return i.gamma=t,i})(1)}var MW=xM(Zm),lf=xM($e);function ia(e,t){t===void 0&&(t=e,e=na);for(var n=0,i=t.length-1,r=t[0],s=new Array(i<0?0:i);n<i;)s[n]=e(r,r=t[++n]);return function(o){var a=Math.max(0,Math.min(i-1,Math.floor(o*=i)));return s[a](o-a)}}function Xn(e,t){for(var n=new Array(t),i=0;i<t;++i)n[i]=e(i/(t-1));return n}var Ll=Math.PI,Km=2*Ll,Ks=1e-6,jD=Km-Ks;function vM(e){this._+=e[0];for(let t=1,n=e.length;t<n;++t)this._+=arguments[t]+e[t]}function ZD(e){let t=Math.floor(e);if(!(t>=0))throw new Error(`invalid digits: ${e}`);if(t>15)return vM;let n=10**t;return function(i){this._+=i[0];for(let r=1,s=i.length;r<s;++r)this._+=Math.round(arguments[r]*n)/n+i[r]}}function bM(e,t,n,i){return e===n&&t===i}function KD(e){let t=Math.floor(e);if(!(t<=15))return bM;let n=10**t,i=function(r){return Math.round(r*n)};return function(r,s,o,a){return i(r)===i(o)&&i(s)===i(a)}}var Js=class{constructor(t){this._x0=this._y0=this._x1=this._y1=null,this._="",this._append=t==null?vM:ZD(t),this._equal=t==null?bM:KD(t)}moveTo(t,n){this._append`M${this._x0=this._x1=+t},${this._y0=this._y1=+n}`}closePath(){this._x1!==null&&(this._x1=this._x0,this._y1=this._y0,this._append`Z`)}lineTo(t,n){this._append`L${this._x1=+t},${this._y1=+n}`}quadraticCurveTo(t,n,i,r){this._append`Q${+t},${+n},${this._x1=+i},${this._y1=+r}`}bezierCurveTo(t,n,i,r,s,o){this._append`C${+t},${+n},${+i},${+r},${this._x1=+s},${this._y1=+o}`}arcTo(t,n,i,r,s){if(t=+t,n=+n,i=+i,r=+r,s=+s,s<0)throw new Error(`negative radius: ${s}`);let o=this._x1,a=this._y1,l=i-t,c=r-n,u=o-t,h=a-n,f=u*u+h*h;if(this._x1===null)this._append`M${this._x1=t},${this._y1=n}`;else if(f>Ks)if(!(Math.abs(h*l-c*u)>Ks)||!s)this._append`L${this._x1=t},${this._y1=n}`;else{let d=i-o,p=r-a,y=l*l+c*c,m=d*d+p*p,g=Math.sqrt(y),v=Math.sqrt(f),S=s*Math.tan((Ll-Math.acos((y+f-m)/(2*g*v)))/2),_=S/v,M=S/g;Math.abs(_-1)>Ks&&this._append`L${t+_*u},${n+_*h}`,this._append`A${s},${s},0,0,${+(h*d>u*p)},${this._x1=t+M*l},${this._y1=n+M*c}`}}arc(t,n,i,r,s,o){if(t=+t,n=+n,i=+i,o=!!o,i<0)throw new Error(`negative radius: ${i}`);let a=i*Math.cos(r),l=i*Math.sin(r),c=t+a,u=n+l,h=1^o,f=o?r-s:s-r;if(this._x1===null?this._append`M${c},${u}`:(Math.abs(this._x1-c)>Ks||Math.abs(this._y1-u)>Ks)&&this._append`L${c},${u}`,!!i){if(f<0&&(f=f%Km+Km),f>jD)this._append`A${i},${i},0,1,${h},${t-a},${n-l}A${i},${i},0,1,${h},${this._x1=c},${this._y1=u}`;else if(f>Ks){let d=t+i*Math.cos(s),p=n+i*Math.sin(s);if(f>=Ll&&this._equal(c,u,d,p)){f/=2;let y=r+f;this._append`A${i},${i},0,${+(f>=Ll)},${h},${t+i*Math.cos(y)},${n+i*Math.sin(y)}`}this._append`A${i},${i},0,${+(f>=Ll)},${h},${this._x1=d},${this._y1=p}`}}}rect(t,n,i,r){this._append`M${this._x0=this._x1=+t},${this._y0=this._y1=+n}h${i=+i}v${+r}h${-i}Z`}toString(){return this._}};function JD(){return new Js}JD.prototype=Js.prototype;function es(e=3){return new Js(+e)}function QD(e){return Math.abs(e=Math.round(e))>=1e21?e.toLocaleString("en").replace(/,/g,""):e.toString(10)}function uf(e,t){if(!isFinite(e)||e===0)return null;var n=(e=t?e.toExponential(t-1):e.toExponential()).indexOf("e"),i=e.slice(0,n);return[i.length>1?i[0]+i.slice(2):i,+e.slice(n+1)]}function ra(e){return e=uf(Math.abs(e)),e?e[1]:NaN}function tO(e,t){return function(n,i){for(var r=n.length,s=[],o=0,a=e[0],l=0;r>0&&a>0&&(l+a+1>i&&(a=Math.max(1,i-l)),s.push(n.substring(r-=a,r+a)),!((l+=a+1)>i));)a=e[o=(o+1)%e.length];return s.reverse().join(t)}}function eO(e){return function(t){return t.replace(/[0-9]/g,function(n){return e[+n]})}}var nO=/^(?:(.)?([<>=^]))?([+\-( ])?([$#])?(0)?(\d+)?(,)?(\.\d+)?(~)?([a-z%])?$/i;function sa(e){if(!(t=nO.exec(e)))throw new Error("invalid format: "+e);var t;return new Jm({fill:t[1],align:t[2],sign:t[3],symbol:t[4],zero:t[5],width:t[6],comma:t[7],precision:t[8]&&t[8].slice(1),trim:t[9],type:t[10]})}sa.prototype=Jm.prototype;function Jm(e){this.fill=e.fill===void 0?" ":e.fill+"",this.align=e.align===void 0?">":e.align+"",this.sign=e.sign===void 0?"-":e.sign+"",this.symbol=e.symbol===void 0?"":e.symbol+"",this.zero=!!e.zero,this.width=e.width===void 0?void 0:+e.width,this.comma=!!e.comma,this.precision=e.precision===void 0?void 0:+e.precision,this.trim=!!e.trim,this.type=e.type===void 0?"":e.type+""}Jm.prototype.toString=function(){return this.fill+this.align+this.sign+this.symbol+(this.zero?"0":"")+(this.width===void 0?"":Math.max(1,this.width|0))+(this.comma?",":"")+(this.precision===void 0?"":"."+Math.max(0,this.precision|0))+(this.trim?"~":"")+this.type};function iO(e){t:for(var t=e.length,n=1,i=-1,r;n<t;++n)switch(e[n]){case".":i=r=n;break;case"0":i===0&&(i=n),r=n;break;default:if(!+e[n])break t;i>0&&(i=0);break}return i>0?e.slice(0,i)+e.slice(r+1):e}var ff;function rO(e,t){var n=uf(e,t);if(!n)return ff=void 0,e.toPrecision(t);var i=n[0],r=n[1],s=r-(ff=Math.max(-8,Math.min(8,Math.floor(r/3)))*3)+1,o=i.length;return s===o?i:s>o?i+new Array(s-o+1).join("0"):s>0?i.slice(0,s)+"."+i.slice(s):"0."+new Array(1-s).join("0")+uf(e,Math.max(0,t+s-1))[0]}function MM(e,t){var n=uf(e,t);if(!n)return e+"";var i=n[0],r=n[1];return r<0?"0."+new Array(-r).join("0")+i:i.length>r+1?i.slice(0,r+1)+"."+i.slice(r+1):i+new Array(r-i.length+2).join("0")}var wM={"%":(e,t)=>(e*100).toFixed(t),b:e=>Math.round(e).toString(2),c:e=>e+"",d:QD,e:(e,t)=>e.toExponential(t),f:(e,t)=>e.toFixed(t),g:(e,t)=>e.toPrecision(t),o:e=>Math.round(e).toString(8),p:(e,t)=>MM(e*100,t),r:MM,s:rO,X:e=>Math.round(e).toString(16).toUpperCase(),x:e=>Math.round(e).toString(16)};function SM(e){return e}var EM=Array.prototype.map,TM=["y","z","a","f","p","n","\xB5","m","","k","M","G","T","P","E","Z","Y"];function sO(e){var t=e.grouping===void 0||e.thousands===void 0?SM:tO(EM.call(e.grouping,Number),e.thousands+""),n=e.currency===void 0?"":e.currency[0]+"",i=e.currency===void 0?"":e.currency[1]+"",r=e.decimal===void 0?".":e.decimal+"",s=e.numerals===void 0?SM:eO(EM.call(e.numerals,String)),o=e.percent===void 0?"%":e.percent+"",a=e.minus===void 0?"\u2212":e.minus+"",l=e.nan===void 0?"NaN":e.nan+"";function c(h,f){h=sa(h);var d=h.fill,p=h.align,y=h.sign,m=h.symbol,g=h.zero,v=h.width,S=h.comma,_=h.precision,M=h.trim,b=h.type;b==="n"?(S=!0,b="g"):wM[b]||(_===void 0&&(_=12),M=!0,b="g"),(g||d==="0"&&p==="=")&&(g=!0,d="0",p="=");var x=(f&&f.prefix!==void 0?f.prefix:"")+(m==="$"?n:m==="#"&&/[boxX]/.test(b)?"0"+b.toLowerCase():""),w=(m==="$"?i:/[%p]/.test(b)?o:"")+(f&&f.suffix!==void 0?f.suffix:""),R=wM[b],A=/[defgprs%]/.test(b);_=_===void 0?6:/[gprs]/.test(b)?Math.max(1,Math.min(21,_)):Math.max(0,Math.min(20,_));function C(I){var N=x,D=w,P,k,O;if(b==="c")D=R(I)+D,I="";else{I=+I;var W=I<0||1/I<0;if(I=isNaN(I)?l:R(Math.abs(I),_),M&&(I=iO(I)),W&&+I==0&&y!=="+"&&(W=!1),N=(W?y==="("?y:a:y==="-"||y==="("?"":y)+N,D=(b==="s"&&!isNaN(I)&&ff!==void 0?TM[8+ff/3]:"")+D+(W&&y==="("?")":""),A){for(P=-1,k=I.length;++P<k;)if(O=I.charCodeAt(P),48>O||O>57){D=(O===46?r+I.slice(P+1):I.slice(P))+D,I=I.slice(0,P);break}}}S&&!g&&(I=t(I,1/0));var F=N.length+I.length+D.length,G=F<v?new Array(v-F+1).join(d):"";switch(S&&g&&(I=t(G+I,G.length?v-D.length:1/0),G=""),p){case"<":I=N+I+D+G;break;case"=":I=N+G+I+D;break;case"^":I=G.slice(0,F=G.length>>1)+N+I+D+G.slice(F);break;default:I=G+N+I+D;break}return s(I)}return C.toString=function(){return h+""},C}function u(h,f){var d=Math.max(-8,Math.min(8,Math.floor(ra(f)/3)))*3,p=Math.pow(10,-d),y=c((h=sa(h),h.type="f",h),{suffix:TM[8+d/3]});return function(m){return y(p*m)}}return{format:c,formatPrefix:u}}var cf,ns,Qm;oO({thousands:",",grouping:[3],currency:["$",""]});function oO(e){return cf=sO(e),ns=cf.format,Qm=cf.formatPrefix,cf}function AM(e){return Math.max(0,-ra(Math.abs(e)))}function CM(e,t){return Math.max(0,Math.max(-8,Math.min(8,Math.floor(ra(t)/3)))*3-ra(Math.abs(e)))}function RM(e,t){return e=Math.abs(e),t=Math.abs(t)-e,Math.max(0,ra(t)-ra(e))+1}var Xt=1e-6,YM=1e-12,ne=Math.PI,Pe=ne/2,PM=ne/4,qn=ne*2,xn=180/ne,Re=ne/180,fe=Math.abs,ca=Math.atan,Tr=Math.atan2,te=Math.cos;var jM=Math.exp;var _f=Math.log,tg=Math.pow,qt=Math.sin,li=Math.sign||function(e){return e>0?1:e<0?-1:0},Ln=Math.sqrt,vg=Math.tan;function ZM(e){return e>1?0:e<-1?ne:Math.acos(e)}function ui(e){return e>1?Pe:e<-1?-Pe:Math.asin(e)}function ci(){}function xf(e,t){e&&LM.hasOwnProperty(e.type)&&LM[e.type](e,t)}var IM={Feature:function(e,t){xf(e.geometry,t)},FeatureCollection:function(e,t){for(var n=e.features,i=-1,r=n.length;++i<r;)xf(n[i].geometry,t)}},LM={Sphere:function(e,t){t.sphere()},Point:function(e,t){e=e.coordinates,t.point(e[0],e[1],e[2])},MultiPoint:function(e,t){for(var n=e.coordinates,i=-1,r=n.length;++i<r;)e=n[i],t.point(e[0],e[1],e[2])},LineString:function(e,t){sg(e.coordinates,t,0)},MultiLineString:function(e,t){for(var n=e.coordinates,i=-1,r=n.length;++i<r;)sg(n[i],t,0)},Polygon:function(e,t){NM(e.coordinates,t)},MultiPolygon:function(e,t){for(var n=e.coordinates,i=-1,r=n.length;++i<r;)NM(n[i],t)},GeometryCollection:function(e,t){for(var n=e.geometries,i=-1,r=n.length;++i<r;)xf(n[i],t)}};function sg(e,t,n){var i=-1,r=e.length-n,s;for(t.lineStart();++i<r;)s=e[i],t.point(s[0],s[1],s[2]);t.lineEnd()}function NM(e,t){var n=-1,i=e.length;for(t.polygonStart();++n<i;)sg(e[n],t,1);t.polygonEnd()}function is(e,t){e&&IM.hasOwnProperty(e.type)?IM[e.type](e,t):xf(e,t)}var AW=new si,CW=new si;function og(e){return[Tr(e[1],e[0]),ui(e[2])]}function aa(e){var t=e[0],n=e[1],i=te(n);return[i*te(t),i*qt(t),qt(n)]}function hf(e,t){return e[0]*t[0]+e[1]*t[1]+e[2]*t[2]}function vf(e,t){return[e[1]*t[2]-e[2]*t[1],e[2]*t[0]-e[0]*t[2],e[0]*t[1]-e[1]*t[0]]}function eg(e,t){e[0]+=t[0],e[1]+=t[1],e[2]+=t[2]}function df(e,t){return[e[0]*t,e[1]*t,e[2]*t]}function ag(e){var t=Ln(e[0]*e[0]+e[1]*e[1]+e[2]*e[2]);e[0]/=t,e[1]/=t,e[2]/=t}function lg(e,t){function n(i,r){return i=e(i,r),t(i[0],i[1])}return e.invert&&t.invert&&(n.invert=function(i,r){return i=t.invert(i,r),i&&e.invert(i[0],i[1])}),n}function cg(e,t){return fe(e)>ne&&(e-=Math.round(e/qn)*qn),[e,t]}cg.invert=cg;function KM(e,t,n){return(e%=qn)?t||n?lg(OM(e),UM(t,n)):OM(e):t||n?UM(t,n):cg}function DM(e){return function(t,n){return t+=e,fe(t)>ne&&(t-=Math.round(t/qn)*qn),[t,n]}}function OM(e){var t=DM(e);return t.invert=DM(-e),t}function UM(e,t){var n=te(e),i=qt(e),r=te(t),s=qt(t);function o(a,l){var c=te(l),u=te(a)*c,h=qt(a)*c,f=qt(l),d=f*n+u*i;return[Tr(h*r-d*s,u*n-f*i),ui(d*r+h*s)]}return o.invert=function(a,l){var c=te(l),u=te(a)*c,h=qt(a)*c,f=qt(l),d=f*r-h*s;return[Tr(h*r+f*s,u*n+d*i),ui(d*n-u*i)]},o}function aO(e){e=KM(e[0]*Re,e[1]*Re,e.length>2?e[2]*Re:0);function t(n){return n=e(n[0]*Re,n[1]*Re),n[0]*=xn,n[1]*=xn,n}return t.invert=function(n){return n=e.invert(n[0]*Re,n[1]*Re),n[0]*=xn,n[1]*=xn,n},t}function lO(e,t,n,i,r,s){if(n){var o=te(t),a=qt(t),l=i*n;r==null?(r=t+i*qn,s=t-l/2):(r=FM(o,r),s=FM(o,s),(i>0?r<s:r>s)&&(r+=i*qn));for(var c,u=r;i>0?u>s:u<s;u-=l)c=og([o,-a*te(u),-a*qt(u)]),e.point(c[0],c[1])}}function FM(e,t){t=aa(t),t[0]-=e,ag(t);var n=ZM(-t[1]);return((-t[2]<0?-n:n)+qn-Xt)%qn}function JM(){var e=[],t;return{point:function(n,i,r){t.push([n,i,r])},lineStart:function(){e.push(t=[])},lineEnd:ci,rejoin:function(){e.length>1&&e.push(e.pop().concat(e.shift()))},result:function(){var n=e;return e=[],t=null,n}}}function yf(e,t){return fe(e[0]-t[0])<Xt&&fe(e[1]-t[1])<Xt}function pf(e,t,n,i){this.x=e,this.z=t,this.o=n,this.e=i,this.v=!1,this.n=this.p=null}function QM(e,t,n,i,r){var s=[],o=[],a,l;if(e.forEach(function(p){if(!((y=p.length-1)<=0)){var y,m=p[0],g=p[y],v;if(yf(m,g)){if(!m[2]&&!g[2]){for(r.lineStart(),a=0;a<y;++a)r.point((m=p[a])[0],m[1]);r.lineEnd();return}g[0]+=2*Xt}s.push(v=new pf(m,p,null,!0)),o.push(v.o=new pf(m,null,v,!1)),s.push(v=new pf(g,p,null,!1)),o.push(v.o=new pf(g,null,v,!0))}}),!!s.length){for(o.sort(t),kM(s),kM(o),a=0,l=o.length;a<l;++a)o[a].e=n=!n;for(var c=s[0],u,h;;){for(var f=c,d=!0;f.v;)if((f=f.n)===c)return;u=f.z,r.lineStart();do{if(f.v=f.o.v=!0,f.e){if(d)for(a=0,l=u.length;a<l;++a)r.point((h=u[a])[0],h[1]);else i(f.x,f.n.x,1,r);f=f.n}else{if(d)for(u=f.p.z,a=u.length-1;a>=0;--a)r.point((h=u[a])[0],h[1]);else i(f.x,f.p.x,-1,r);f=f.p}f=f.o,u=f.z,d=!d}while(!f.v);r.lineEnd()}}}function kM(e){if(t=e.length){for(var t,n=0,i=e[0],r;++n<t;)i.n=r=e[n],r.p=i,i=r;i.n=r=e[0],r.p=i}}function ng(e){return fe(e[0])<=ne?e[0]:li(e[0])*((fe(e[0])+ne)%qn-ne)}function cO(e,t){var n=ng(t),i=t[1],r=qt(i),s=[qt(n),-te(n),0],o=0,a=0,l=new si;r===1?i=Pe+Xt:r===-1&&(i=-Pe-Xt);for(var c=0,u=e.length;c<u;++c)if(f=(h=e[c]).length)for(var h,f,d=h[f-1],p=ng(d),y=d[1]/2+PM,m=qt(y),g=te(y),v=0;v<f;++v,p=_,m=b,g=x,d=S){var S=h[v],_=ng(S),M=S[1]/2+PM,b=qt(M),x=te(M),w=_-p,R=w>=0?1:-1,A=R*w,C=A>ne,I=m*b;if(l.add(Tr(I*R*qt(A),g*x+I*te(A))),o+=C?w+R*qn:w,C^p>=n^_>=n){var N=vf(aa(d),aa(S));ag(N);var D=vf(s,N);ag(D);var P=(C^w>=0?-1:1)*ui(D[2]);(i>P||i===P&&(N[0]||N[1]))&&(a+=C^w>=0?1:-1)}}return(o<-Xt||o<Xt&&l<-YM)^a&1}function tw(e,t,n,i){return function(r){var s=t(r),o=JM(),a=t(o),l=!1,c,u,h,f={point:d,lineStart:y,lineEnd:m,polygonStart:function(){f.point=g,f.lineStart=v,f.lineEnd=S,u=[],c=[]},polygonEnd:function(){f.point=d,f.lineStart=y,f.lineEnd=m,u=Lm(u);var _=cO(c,i);u.length?(l||(r.polygonStart(),l=!0),QM(u,fO,_,n,r)):_&&(l||(r.polygonStart(),l=!0),r.lineStart(),n(null,null,1,r),r.lineEnd()),l&&(r.polygonEnd(),l=!1),u=c=null},sphere:function(){r.polygonStart(),r.lineStart(),n(null,null,1,r),r.lineEnd(),r.polygonEnd()}};function d(_,M){e(_,M)&&r.point(_,M)}function p(_,M){s.point(_,M)}function y(){f.point=p,s.lineStart()}function m(){f.point=d,s.lineEnd()}function g(_,M){h.push([_,M]),a.point(_,M)}function v(){a.lineStart(),h=[]}function S(){g(h[0][0],h[0][1]),a.lineEnd();var _=a.clean(),M=o.result(),b,x=M.length,w,R,A;if(h.pop(),c.push(h),h=null,!!x){if(_&1){if(R=M[0],(w=R.length-1)>0){for(l||(r.polygonStart(),l=!0),r.lineStart(),b=0;b<w;++b)r.point((A=R[b])[0],A[1]);r.lineEnd()}return}x>1&&_&2&&M.push(M.pop().concat(M.shift())),u.push(M.filter(uO))}}return f}}function uO(e){return e.length>1}function fO(e,t){return((e=e.x)[0]<0?e[1]-Pe-Xt:Pe-e[1])-((t=t.x)[0]<0?t[1]-Pe-Xt:Pe-t[1])}var BM=tw(function(){return!0},hO,pO,[-ne,-Pe]);function hO(e){var t=NaN,n=NaN,i=NaN,r;return{lineStart:function(){e.lineStart(),r=1},point:function(s,o){var a=s>0?ne:-ne,l=fe(s-t);fe(l-ne)<Xt?(e.point(t,n=(n+o)/2>0?Pe:-Pe),e.point(i,n),e.lineEnd(),e.lineStart(),e.point(a,n),e.point(s,n),r=0):i!==a&&l>=ne&&(fe(t-i)<Xt&&(t-=i*Xt),fe(s-a)<Xt&&(s-=a*Xt),n=dO(t,n,s,o),e.point(i,n),e.lineEnd(),e.lineStart(),e.point(a,n),r=0),e.point(t=s,n=o),i=a},lineEnd:function(){e.lineEnd(),t=n=NaN},clean:function(){return 2-r}}}function dO(e,t,n,i){var r,s,o=qt(e-n);return fe(o)>Xt?ca((qt(t)*(s=te(i))*qt(n)-qt(i)*(r=te(t))*qt(e))/(r*s*o)):(t+i)/2}function pO(e,t,n,i){var r;if(e==null)r=n*Pe,i.point(-ne,r),i.point(0,r),i.point(ne,r),i.point(ne,0),i.point(ne,-r),i.point(0,-r),i.point(-ne,-r),i.point(-ne,0),i.point(-ne,r);else if(fe(e[0]-t[0])>Xt){var s=e[0]<t[0]?ne:-ne;r=n*s/2,i.point(-s,r),i.point(0,r),i.point(s,r)}else i.point(t[0],t[1])}function mO(e){var t=te(e),n=2*Re,i=t>0,r=fe(t)>Xt;function s(u,h,f,d){lO(d,e,n,f,u,h)}function o(u,h){return te(u)*te(h)>t}function a(u){var h,f,d,p,y;return{lineStart:function(){p=d=!1,y=1},point:function(m,g){var v=[m,g],S,_=o(m,g),M=i?_?0:c(m,g):_?c(m+(m<0?ne:-ne),g):0;if(!h&&(p=d=_)&&u.lineStart(),_!==d&&(S=l(h,v),(!S||yf(h,S)||yf(v,S))&&(v[2]=1)),_!==d)y=0,_?(u.lineStart(),S=l(v,h),u.point(S[0],S[1])):(S=l(h,v),u.point(S[0],S[1],2),u.lineEnd()),h=S;else if(r&&h&&i^_){var b;!(M&f)&&(b=l(v,h,!0))&&(y=0,i?(u.lineStart(),u.point(b[0][0],b[0][1]),u.point(b[1][0],b[1][1]),u.lineEnd()):(u.point(b[1][0],b[1][1]),u.lineEnd(),u.lineStart(),u.point(b[0][0],b[0][1],3)))}_&&(!h||!yf(h,v))&&u.point(v[0],v[1]),h=v,d=_,f=M},lineEnd:function(){d&&u.lineEnd(),h=null},clean:function(){return y|(p&&d)<<1}}}function l(u,h,f){var d=aa(u),p=aa(h),y=[1,0,0],m=vf(d,p),g=hf(m,m),v=m[0],S=g-v*v;if(!S)return!f&&u;var _=t*g/S,M=-t*v/S,b=vf(y,m),x=df(y,_),w=df(m,M);eg(x,w);var R=b,A=hf(x,R),C=hf(R,R),I=A*A-C*(hf(x,x)-1);if(!(I<0)){var N=Ln(I),D=df(R,(-A-N)/C);if(eg(D,x),D=og(D),!f)return D;var P=u[0],k=h[0],O=u[1],W=h[1],F;k<P&&(F=P,P=k,k=F);var G=k-P,J=fe(G-ne)<Xt,it=J||G<Xt;if(!J&&W<O&&(F=O,O=W,W=F),it?J?O+W>0^D[1]<(fe(D[0]-P)<Xt?O:W):O<=D[1]&&D[1]<=W:G>ne^(P<=D[0]&&D[0]<=k)){var ct=df(R,(-A+N)/C);return eg(ct,x),[D,og(ct)]}}}function c(u,h){var f=i?e:ne-e,d=0;return u<-f?d|=1:u>f&&(d|=2),h<-f?d|=4:h>f&&(d|=8),d}return tw(o,a,s,i?[0,-e]:[-ne,e-ne])}function gO(e,t,n,i,r,s){var o=e[0],a=e[1],l=t[0],c=t[1],u=0,h=1,f=l-o,d=c-a,p;if(p=n-o,!(!f&&p>0)){if(p/=f,f<0){if(p<u)return;p<h&&(h=p)}else if(f>0){if(p>h)return;p>u&&(u=p)}if(p=r-o,!(!f&&p<0)){if(p/=f,f<0){if(p>h)return;p>u&&(u=p)}else if(f>0){if(p<u)return;p<h&&(h=p)}if(p=i-a,!(!d&&p>0)){if(p/=d,d<0){if(p<u)return;p<h&&(h=p)}else if(d>0){if(p>h)return;p>u&&(u=p)}if(p=s-a,!(!d&&p<0)){if(p/=d,d<0){if(p>h)return;p>u&&(u=p)}else if(d>0){if(p<u)return;p<h&&(h=p)}return u>0&&(e[0]=o+u*f,e[1]=a+u*d),h<1&&(t[0]=o+h*f,t[1]=a+h*d),!0}}}}}var Nl=1e9,mf=-Nl;function bg(e,t,n,i){function r(c,u){return e<=c&&c<=n&&t<=u&&u<=i}function s(c,u,h,f){var d=0,p=0;if(c==null||(d=o(c,h))!==(p=o(u,h))||l(c,u)<0^h>0)do f.point(d===0||d===3?e:n,d>1?i:t);while((d=(d+h+4)%4)!==p);else f.point(u[0],u[1])}function o(c,u){return fe(c[0]-e)<Xt?u>0?0:3:fe(c[0]-n)<Xt?u>0?2:1:fe(c[1]-t)<Xt?u>0?1:0:u>0?3:2}function a(c,u){return l(c.x,u.x)}function l(c,u){var h=o(c,1),f=o(u,1);return h!==f?h-f:h===0?u[1]-c[1]:h===1?c[0]-u[0]:h===2?c[1]-u[1]:u[0]-c[0]}return function(c){var u=c,h=JM(),f,d,p,y,m,g,v,S,_,M,b,x={point:w,lineStart:I,lineEnd:N,polygonStart:A,polygonEnd:C};function w(P,k){r(P,k)&&u.point(P,k)}function R(){for(var P=0,k=0,O=d.length;k<O;++k)for(var W=d[k],F=1,G=W.length,J=W[0],it,ct,$=J[0],lt=J[1];F<G;++F)it=$,ct=lt,J=W[F],$=J[0],lt=J[1],ct<=i?lt>i&&($-it)*(i-ct)>(lt-ct)*(e-it)&&++P:lt<=i&&($-it)*(i-ct)<(lt-ct)*(e-it)&&--P;return P}function A(){u=h,f=[],d=[],b=!0}function C(){var P=R(),k=b&&P,O=(f=Lm(f)).length;(k||O)&&(c.polygonStart(),k&&(c.lineStart(),s(null,null,1,c),c.lineEnd()),O&&QM(f,a,P,s,c),c.polygonEnd()),u=c,f=d=p=null}function I(){x.point=D,d&&d.push(p=[]),M=!0,_=!1,v=S=NaN}function N(){f&&(D(y,m),g&&_&&h.rejoin(),f.push(h.result())),x.point=w,_&&u.lineEnd()}function D(P,k){var O=r(P,k);if(d&&p.push([P,k]),M)y=P,m=k,g=O,M=!1,O&&(u.lineStart(),u.point(P,k));else if(O&&_)u.point(P,k);else{var W=[v=Math.max(mf,Math.min(Nl,v)),S=Math.max(mf,Math.min(Nl,S))],F=[P=Math.max(mf,Math.min(Nl,P)),k=Math.max(mf,Math.min(Nl,k))];gO(W,F,e,t,n,i)?(_||(u.lineStart(),u.point(W[0],W[1])),u.point(F[0],F[1]),O||u.lineEnd(),b=!1):O&&(u.lineStart(),u.point(P,k),b=!1)}v=P,S=k,_=O}return x}}var ug=e=>e,ig=new si,fg=new si,ew,nw,hg,dg,Er={point:ci,lineStart:ci,lineEnd:ci,polygonStart:function(){Er.lineStart=yO,Er.lineEnd=xO},polygonEnd:function(){Er.lineStart=Er.lineEnd=Er.point=ci,ig.add(fe(fg)),fg=new si},result:function(){var e=ig/2;return ig=new si,e}};function yO(){Er.point=_O}function _O(e,t){Er.point=iw,ew=hg=e,nw=dg=t}function iw(e,t){fg.add(dg*e-hg*t),hg=e,dg=t}function xO(){iw(ew,nw)}var la=1/0,bf=la,Gl=-la,Mf=Gl,wf={point:vO,lineStart:ci,lineEnd:ci,polygonStart:ci,polygonEnd:ci,result:function(){var e=[[la,bf],[Gl,Mf]];return Gl=Mf=-(bf=la=1/0),e}};function vO(e,t){e<la&&(la=e),e>Gl&&(Gl=e),t<bf&&(bf=t),t>Mf&&(Mf=t)}var pg=0,mg=0,Dl=0,Sf=0,Ef=0,oa=0,gg=0,yg=0,Ol=0,rw,sw,Zi,Ki,ai={point:Qs,lineStart:zM,lineEnd:VM,polygonStart:function(){ai.lineStart=wO,ai.lineEnd=SO},polygonEnd:function(){ai.point=Qs,ai.lineStart=zM,ai.lineEnd=VM},result:function(){var e=Ol?[gg/Ol,yg/Ol]:oa?[Sf/oa,Ef/oa]:Dl?[pg/Dl,mg/Dl]:[NaN,NaN];return pg=mg=Dl=Sf=Ef=oa=gg=yg=Ol=0,e}};function Qs(e,t){pg+=e,mg+=t,++Dl}function zM(){ai.point=bO}function bO(e,t){ai.point=MO,Qs(Zi=e,Ki=t)}function MO(e,t){var n=e-Zi,i=t-Ki,r=Ln(n*n+i*i);Sf+=r*(Zi+e)/2,Ef+=r*(Ki+t)/2,oa+=r,Qs(Zi=e,Ki=t)}function VM(){ai.point=Qs}function wO(){ai.point=EO}function SO(){ow(rw,sw)}function EO(e,t){ai.point=ow,Qs(rw=Zi=e,sw=Ki=t)}function ow(e,t){var n=e-Zi,i=t-Ki,r=Ln(n*n+i*i);Sf+=r*(Zi+e)/2,Ef+=r*(Ki+t)/2,oa+=r,r=Ki*e-Zi*t,gg+=r*(Zi+e),yg+=r*(Ki+t),Ol+=r*3,Qs(Zi=e,Ki=t)}function aw(e){this._context=e}aw.prototype={_radius:4.5,pointRadius:function(e){return this._radius=e,this},polygonStart:function(){this._line=0},polygonEnd:function(){this._line=NaN},lineStart:function(){this._point=0},lineEnd:function(){this._line===0&&this._context.closePath(),this._point=NaN},point:function(e,t){switch(this._point){case 0:{this._context.moveTo(e,t),this._point=1;break}case 1:{this._context.lineTo(e,t);break}default:{this._context.moveTo(e+this._radius,t),this._context.arc(e,t,this._radius,0,qn);break}}},result:ci};var _g=new si,rg,lw,cw,Ul,Fl,Hl={point:ci,lineStart:function(){Hl.point=TO},lineEnd:function(){rg&&uw(lw,cw),Hl.point=ci},polygonStart:function(){rg=!0},polygonEnd:function(){rg=null},result:function(){var e=+_g;return _g=new si,e}};function TO(e,t){Hl.point=uw,lw=Ul=e,cw=Fl=t}function uw(e,t){Ul-=e,Fl-=t,_g.add(Ln(Ul*Ul+Fl*Fl)),Ul=e,Fl=t}var GM,Tf,HM,WM,Af=class{constructor(t){this._append=t==null?fw:AO(t),this._radius=4.5,this._=""}pointRadius(t){return this._radius=+t,this}polygonStart(){this._line=0}polygonEnd(){this._line=NaN}lineStart(){this._point=0}lineEnd(){this._line===0&&(this._+="Z"),this._point=NaN}point(t,n){switch(this._point){case 0:{this._append`M${t},${n}`,this._point=1;break}case 1:{this._append`L${t},${n}`;break}default:{if(this._append`M${t},${n}`,this._radius!==HM||this._append!==Tf){let i=this._radius,r=this._;this._="",this._append`m0,${i}a${i},${i} 0 1,1 0,${-2*i}a${i},${i} 0 1,1 0,${2*i}z`,HM=i,Tf=this._append,WM=this._,this._=r}this._+=WM;break}}}result(){let t=this._;return this._="",t.length?t:null}};function fw(e){let t=1;this._+=e[0];for(let n=e.length;t<n;++t)this._+=arguments[t]+e[t]}function AO(e){let t=Math.floor(e);if(!(t>=0))throw new RangeError(`invalid digits: ${e}`);if(t>15)return fw;if(t!==GM){let n=10**t;GM=t,Tf=function(r){let s=1;this._+=r[0];for(let o=r.length;s<o;++s)this._+=Math.round(arguments[s]*n)/n+r[s]}}return Tf}function Pf(e,t){let n=3,i=4.5,r,s;function o(a){return a&&(typeof i=="function"&&s.pointRadius(+i.apply(this,arguments)),is(a,r(s))),s.result()}return o.area=function(a){return is(a,r(Er)),Er.result()},o.measure=function(a){return is(a,r(Hl)),Hl.result()},o.bounds=function(a){return is(a,r(wf)),wf.result()},o.centroid=function(a){return is(a,r(ai)),ai.result()},o.projection=function(a){return arguments.length?(r=a==null?(e=null,ug):(e=a).stream,o):e},o.context=function(a){return arguments.length?(s=a==null?(t=null,new Af(n)):new aw(t=a),typeof i!="function"&&s.pointRadius(i),o):t},o.pointRadius=function(a){return arguments.length?(i=typeof a=="function"?a:(s.pointRadius(+a),+a),o):i},o.digits=function(a){if(!arguments.length)return n;if(a==null)n=null;else{let l=Math.floor(a);if(!(l>=0))throw new RangeError(`invalid digits: ${a}`);n=l}return t===null&&(s=new Af(n)),o},o.projection(e).digits(n).context(t)}function $l(e){return{stream:If(e)}}function If(e){return function(t){var n=new xg;for(var i in e)n[i]=e[i];return n.stream=t,n}}function xg(){}xg.prototype={constructor:xg,point:function(e,t){this.stream.point(e,t)},sphere:function(){this.stream.sphere()},lineStart:function(){this.stream.lineStart()},lineEnd:function(){this.stream.lineEnd()},polygonStart:function(){this.stream.polygonStart()},polygonEnd:function(){this.stream.polygonEnd()}};function Mg(e,t,n){var i=e.clipExtent&&e.clipExtent();return e.scale(150).translate([0,0]),i!=null&&e.clipExtent(null),is(n,e.stream(wf)),t(wf.result()),i!=null&&e.clipExtent(i),e}function wg(e,t,n){return Mg(e,function(i){var r=t[1][0]-t[0][0],s=t[1][1]-t[0][1],o=Math.min(r/(i[1][0]-i[0][0]),s/(i[1][1]-i[0][1])),a=+t[0][0]+(r-o*(i[1][0]+i[0][0]))/2,l=+t[0][1]+(s-o*(i[1][1]+i[0][1]))/2;e.scale(150*o).translate([a,l])},n)}function hw(e,t,n){return wg(e,[[0,0],t],n)}function dw(e,t,n){return Mg(e,function(i){var r=+t,s=r/(i[1][0]-i[0][0]),o=(r-s*(i[1][0]+i[0][0]))/2,a=-s*i[0][1];e.scale(150*s).translate([o,a])},n)}function pw(e,t,n){return Mg(e,function(i){var r=+t,s=r/(i[1][1]-i[0][1]),o=-s*i[0][0],a=(r-s*(i[1][1]+i[0][1]))/2;e.scale(150*s).translate([o,a])},n)}var $M=16,CO=te(30*Re);function XM(e,t){return+t?PO(e,t):RO(e)}function RO(e){return If({point:function(t,n){t=e(t,n),this.stream.point(t[0],t[1])}})}function PO(e,t){function n(i,r,s,o,a,l,c,u,h,f,d,p,y,m){var g=c-i,v=u-r,S=g*g+v*v;if(S>4*t&&y--){var _=o+f,M=a+d,b=l+p,x=Ln(_*_+M*M+b*b),w=ui(b/=x),R=fe(fe(b)-1)<Xt||fe(s-h)<Xt?(s+h)/2:Tr(M,_),A=e(R,w),C=A[0],I=A[1],N=C-i,D=I-r,P=v*N-g*D;(P*P/S>t||fe((g*N+v*D)/S-.5)>.3||o*f+a*d+l*p<CO)&&(n(i,r,s,o,a,l,C,I,R,_/=x,M/=x,b,y,m),m.point(C,I),n(C,I,R,_,M,b,c,u,h,f,d,p,y,m))}}return function(i){var r,s,o,a,l,c,u,h,f,d,p,y,m={point:g,lineStart:v,lineEnd:_,polygonStart:function(){i.polygonStart(),m.lineStart=M},polygonEnd:function(){i.polygonEnd(),m.lineStart=v}};function g(w,R){w=e(w,R),i.point(w[0],w[1])}function v(){h=NaN,m.point=S,i.lineStart()}function S(w,R){var A=aa([w,R]),C=e(w,R);n(h,f,u,d,p,y,h=C[0],f=C[1],u=w,d=A[0],p=A[1],y=A[2],$M,i),i.point(h,f)}function _(){m.point=g,i.lineEnd()}function M(){v(),m.point=b,m.lineEnd=x}function b(w,R){S(r=w,R),s=h,o=f,a=d,l=p,c=y,m.point=S}function x(){n(h,f,u,d,p,y,s,o,r,a,l,c,$M,i),m.lineEnd=_,_()}return m}}var IO=If({point:function(e,t){this.stream.point(e*Re,t*Re)}});function LO(e){return If({point:function(t,n){var i=e(t,n);return this.stream.point(i[0],i[1])}})}function NO(e,t,n,i,r){function s(o,a){return o*=i,a*=r,[t+e*o,n-e*a]}return s.invert=function(o,a){return[(o-t)/e*i,(n-a)/e*r]},s}function qM(e,t,n,i,r,s){if(!s)return NO(e,t,n,i,r);var o=te(s),a=qt(s),l=o*e,c=a*e,u=o/e,h=a/e,f=(a*n-o*t)/e,d=(a*t+o*n)/e;function p(y,m){return y*=i,m*=r,[l*y-c*m+t,n-c*y-l*m]}return p.invert=function(y,m){return[i*(u*y-h*m+f),r*(d-h*y-u*m)]},p}function rs(e){return mw(function(){return e})()}function mw(e){var t,n=150,i=480,r=250,s=0,o=0,a=0,l=0,c=0,u,h=0,f=1,d=1,p=null,y=BM,m=null,g,v,S,_=ug,M=.5,b,x,w,R,A;function C(P){return w(P[0]*Re,P[1]*Re)}function I(P){return P=w.invert(P[0],P[1]),P&&[P[0]*xn,P[1]*xn]}C.stream=function(P){return R&&A===P?R:R=IO(LO(u)(y(b(_(A=P)))))},C.preclip=function(P){return arguments.length?(y=P,p=void 0,D()):y},C.postclip=function(P){return arguments.length?(_=P,m=g=v=S=null,D()):_},C.clipAngle=function(P){return arguments.length?(y=+P?mO(p=P*Re):(p=null,BM),D()):p*xn},C.clipExtent=function(P){return arguments.length?(_=P==null?(m=g=v=S=null,ug):bg(m=+P[0][0],g=+P[0][1],v=+P[1][0],S=+P[1][1]),D()):m==null?null:[[m,g],[v,S]]},C.scale=function(P){return arguments.length?(n=+P,N()):n},C.translate=function(P){return arguments.length?(i=+P[0],r=+P[1],N()):[i,r]},C.center=function(P){return arguments.length?(s=P[0]%360*Re,o=P[1]%360*Re,N()):[s*xn,o*xn]},C.rotate=function(P){return arguments.length?(a=P[0]%360*Re,l=P[1]%360*Re,c=P.length>2?P[2]%360*Re:0,N()):[a*xn,l*xn,c*xn]},C.angle=function(P){return arguments.length?(h=P%360*Re,N()):h*xn},C.reflectX=function(P){return arguments.length?(f=P?-1:1,N()):f<0},C.reflectY=function(P){return arguments.length?(d=P?-1:1,N()):d<0},C.precision=function(P){return arguments.length?(b=XM(x,M=P*P),D()):Ln(M)},C.fitExtent=function(P,k){return wg(C,P,k)},C.fitSize=function(P,k){return hw(C,P,k)},C.fitWidth=function(P,k){return dw(C,P,k)},C.fitHeight=function(P,k){return pw(C,P,k)};function N(){var P=qM(n,0,0,f,d,h).apply(null,t(s,o)),k=qM(n,i-P[0],r-P[1],f,d,h);return u=KM(a,l,c),x=lg(t,k),w=lg(u,x),b=XM(x,M),D()}function D(){return R=A=null,C}return function(){return t=e.apply(this,arguments),C.invert=t.invert&&I,N()}}function Sg(e){var t=0,n=ne/3,i=mw(e),r=i(t,n);return r.parallels=function(s){return arguments.length?i(t=s[0]*Re,n=s[1]*Re):[t*xn,n*xn]},r}function DO(e){var t=te(e);function n(i,r){return[i*t,qt(r)/t]}return n.invert=function(i,r){return[i/t,ui(r*t)]},n}function OO(e,t){var n=qt(e),i=(n+qt(t))/2;if(fe(i)<Xt)return DO(e);var r=1+n*(2*i-n),s=Ln(r)/i;function o(a,l){var c=Ln(r-2*i*qt(l))/i;return[c*qt(a*=i),s-c*te(a)]}return o.invert=function(a,l){var c=s-l,u=Tr(a,fe(c))*li(c);return c*i<0&&(u-=ne*li(a)*li(c)),[u/i,ui((r-(a*a+c*c)*i*i)/(2*i))]},o}function Wl(){return Sg(OO).scale(155.424).center([0,33.6442])}function Eg(){return Wl().parallels([29.5,45.5]).scale(1070).translate([480,250]).rotate([96,0]).center([-.6,38.7])}function UO(e){var t=e.length;return{point:function(n,i){for(var r=-1;++r<t;)e[r].point(n,i)},sphere:function(){for(var n=-1;++n<t;)e[n].sphere()},lineStart:function(){for(var n=-1;++n<t;)e[n].lineStart()},lineEnd:function(){for(var n=-1;++n<t;)e[n].lineEnd()},polygonStart:function(){for(var n=-1;++n<t;)e[n].polygonStart()},polygonEnd:function(){for(var n=-1;++n<t;)e[n].polygonEnd()}}}function gw(){var e,t,n=Eg(),i,r=Wl().rotate([154,0]).center([-2,58.5]).parallels([55,65]),s,o=Wl().rotate([157,0]).center([-3,19.9]).parallels([8,18]),a,l,c={point:function(f,d){l=[f,d]}};function u(f){var d=f[0],p=f[1];return l=null,i.point(d,p),l||(s.point(d,p),l)||(a.point(d,p),l)}u.invert=function(f){var d=n.scale(),p=n.translate(),y=(f[0]-p[0])/d,m=(f[1]-p[1])/d;return(m>=.12&&m<.234&&y>=-.425&&y<-.214?r:m>=.166&&m<.234&&y>=-.214&&y<-.115?o:n).invert(f)},u.stream=function(f){return e&&t===f?e:e=UO([n.stream(t=f),r.stream(f),o.stream(f)])},u.precision=function(f){return arguments.length?(n.precision(f),r.precision(f),o.precision(f),h()):n.precision()},u.scale=function(f){return arguments.length?(n.scale(f),r.scale(f*.35),o.scale(f),u.translate(n.translate())):n.scale()},u.translate=function(f){if(!arguments.length)return n.translate();var d=n.scale(),p=+f[0],y=+f[1];return i=n.translate(f).clipExtent([[p-.455*d,y-.238*d],[p+.455*d,y+.238*d]]).stream(c),s=r.translate([p-.307*d,y+.201*d]).clipExtent([[p-.425*d+Xt,y+.12*d+Xt],[p-.214*d-Xt,y+.234*d-Xt]]).stream(c),a=o.translate([p-.205*d,y+.212*d]).clipExtent([[p-.214*d+Xt,y+.166*d+Xt],[p-.115*d-Xt,y+.234*d-Xt]]).stream(c),h()},u.fitExtent=function(f,d){return wg(u,f,d)},u.fitSize=function(f,d){return hw(u,f,d)},u.fitWidth=function(f,d){return dw(u,f,d)},u.fitHeight=function(f,d){return pw(u,f,d)};function h(){return e=t=null,u}return u.scale(1070)}function yw(e){return function(t,n){var i=te(t),r=te(n),s=e(i*r);return s===1/0?[2,0]:[s*r*qt(t),s*qt(n)]}}function Xl(e){return function(t,n){var i=Ln(t*t+n*n),r=e(i),s=qt(r),o=te(r);return[Tr(t*s,i*o),ui(i&&n*s/i)]}}var _w=yw(function(e){return Ln(2/(1+e))});_w.invert=Xl(function(e){return 2*ui(e/2)});function xw(){return rs(_w).scale(124.75).clipAngle(180-.001)}var vw=yw(function(e){return(e=ZM(e))&&e/qt(e)});vw.invert=Xl(function(e){return e});function bw(){return rs(vw).scale(79.4188).clipAngle(180-.001)}function Lf(e,t){return[e,_f(vg((Pe+t)/2))]}Lf.invert=function(e,t){return[e,2*ca(jM(t))-Pe]};function Mw(){return ww(Lf).scale(961/qn)}function ww(e){var t=rs(e),n=t.center,i=t.scale,r=t.translate,s=t.clipExtent,o=null,a,l,c;t.scale=function(h){return arguments.length?(i(h),u()):i()},t.translate=function(h){return arguments.length?(r(h),u()):r()},t.center=function(h){return arguments.length?(n(h),u()):n()},t.clipExtent=function(h){return arguments.length?(h==null?o=a=l=c=null:(o=+h[0][0],a=+h[0][1],l=+h[1][0],c=+h[1][1]),u()):o==null?null:[[o,a],[l,c]]};function u(){var h=ne*i(),f=t(aO(t.rotate()).invert([0,0]));return s(o==null?[[f[0]-h,f[1]-h],[f[0]+h,f[1]+h]]:e===Lf?[[Math.max(f[0]-h,o),a],[Math.min(f[0]+h,l),c]]:[[o,Math.max(f[1]-h,a)],[l,Math.min(f[1]+h,c)]])}return u()}function gf(e){return vg((Pe+e)/2)}function FO(e,t){var n=te(e),i=e===t?qt(e):_f(n/te(t))/_f(gf(t)/gf(e)),r=n*tg(gf(e),i)/i;if(!i)return Lf;function s(o,a){r>0?a<-Pe+Xt&&(a=-Pe+Xt):a>Pe-Xt&&(a=Pe-Xt);var l=r/tg(gf(a),i);return[l*qt(i*o),r-l*te(i*o)]}return s.invert=function(o,a){var l=r-a,c=li(i)*Ln(o*o+l*l),u=Tr(o,fe(l))*li(l);return l*i<0&&(u-=ne*li(o)*li(l)),[u/i,2*ca(tg(r/c,1/i))-Pe]},s}function Sw(){return Sg(FO).scale(109.5).parallels([30,30])}function Cf(e,t){return[e,t]}Cf.invert=Cf;function Ew(){return rs(Cf).scale(152.63)}function kO(e,t){var n=te(e),i=e===t?qt(e):(n-te(t))/(t-e),r=n/i+e;if(fe(i)<Xt)return Cf;function s(o,a){var l=r-a,c=i*o;return[l*qt(c),r-l*te(c)]}return s.invert=function(o,a){var l=r-a,c=Tr(o,fe(l))*li(l);return l*i<0&&(c-=ne*li(o)*li(l)),[c/i,r-li(i)*Ln(o*o+l*l)]},s}function Tw(){return Sg(kO).scale(131.154).center([0,13.9389])}var kl=1.340264,Bl=-.081106,zl=893e-6,Vl=.003796,Rf=Ln(3)/2,BO=12;function Aw(e,t){var n=ui(Rf*qt(t)),i=n*n,r=i*i*i;return[e*te(n)/(Rf*(kl+3*Bl*i+r*(7*zl+9*Vl*i))),n*(kl+Bl*i+r*(zl+Vl*i))]}Aw.invert=function(e,t){for(var n=t,i=n*n,r=i*i*i,s=0,o,a,l;s<BO&&(a=n*(kl+Bl*i+r*(zl+Vl*i))-t,l=kl+3*Bl*i+r*(7*zl+9*Vl*i),n-=o=a/l,i=n*n,r=i*i*i,!(fe(o)<YM));++s);return[Rf*e*(kl+3*Bl*i+r*(7*zl+9*Vl*i))/te(n),ui(qt(n)/Rf)]};function Cw(){return rs(Aw).scale(177.158)}function Rw(e,t){var n=te(t),i=te(e)*n;return[n*qt(e)/i,qt(t)/i]}Rw.invert=Xl(ca);function Pw(){return rs(Rw).scale(144.049).clipAngle(60)}function zO(e,t){var n=t*t,i=n*n;return[e*(.8707-.131979*n+i*(-.013791+i*(.003971*n-.001529*i))),t*(1.007226+n*(.015085+i*(-.044475+.028874*n-.005916*i)))]}zO.invert=function(e,t){var n=t,i=25,r;do{var s=n*n,o=s*s;n-=r=(n*(1.007226+s*(.015085+o*(-.044475+.028874*s-.005916*o)))-t)/(1.007226+s*(.015085*3+o*(-.044475*7+.028874*9*s-.005916*11*o)))}while(fe(r)>Xt&&--i>0);return[e/(.8707+(s=n*n)*(-.131979+s*(-.013791+s*s*s*(.003971-.001529*s)))),n]};function Iw(e,t){return[te(t)*qt(e),qt(t)]}Iw.invert=Xl(ui);function Lw(){return rs(Iw).scale(249.5).clipAngle(90+Xt)}function Nw(e,t){var n=te(t),i=1+te(e)*n;return[n*qt(e)/i,qt(t)/i]}Nw.invert=Xl(function(e){return 2*ca(e)});function Dw(){return rs(Nw).scale(250).clipAngle(142)}function Ow(e,t){return[_f(vg((Pe+t)/2)),-e]}Ow.invert=function(e,t){return[-t,2*ca(jM(e))-Pe]};function Uw(){var e=ww(Ow),t=e.center,n=e.rotate;return e.center=function(i){return arguments.length?t([-i[1],i[0]]):(i=t(),[i[1],-i[0]])},e.rotate=function(i){return arguments.length?n([i[0],i[1],i.length>2?i[2]+90:90]):(i=n(),[i[0],i[1],i[2]-90])},n([0,0,90]).scale(159.155)}var Tg=new Date,Ag=new Date;function ke(e,t,n,i){function r(s){return e(s=arguments.length===0?new Date:new Date(+s)),s}return r.floor=s=>(e(s=new Date(+s)),s),r.ceil=s=>(e(s=new Date(s-1)),t(s,1),e(s),s),r.round=s=>{let o=r(s),a=r.ceil(s);return s-o<a-s?o:a},r.offset=(s,o)=>(t(s=new Date(+s),o==null?1:Math.floor(o)),s),r.range=(s,o,a)=>{let l=[];if(s=r.ceil(s),a=a==null?1:Math.floor(a),!(s<o)||!(a>0))return l;let c;do l.push(c=new Date(+s)),t(s,a),e(s);while(c<s&&s<o);return l},r.filter=s=>ke(o=>{if(o>=o)for(;e(o),!s(o);)o.setTime(o-1)},(o,a)=>{if(o>=o)if(a<0)for(;++a<=0;)for(;t(o,-1),!s(o););else for(;--a>=0;)for(;t(o,1),!s(o););}),n&&(r.count=(s,o)=>(Tg.setTime(+s),Ag.setTime(+o),e(Tg),e(Ag),Math.floor(n(Tg,Ag))),r.every=s=>(s=Math.floor(s),!isFinite(s)||!(s>0)?null:s>1?r.filter(i?o=>i(o)%s===0:o=>r.count(0,o)%s===0):r)),r}var Nf=ke(()=>{},(e,t)=>{e.setTime(+e+t)},(e,t)=>t-e);Nf.every=e=>(e=Math.floor(e),!isFinite(e)||!(e>0)?null:e>1?ke(t=>{t.setTime(Math.floor(t/e)*e)},(t,n)=>{t.setTime(+t+n*e)},(t,n)=>(n-t)/e):Nf);var IW=Nf.range,Ar=1e3,fi=Ar*60,Cr=fi*60,Rr=Cr*24,Rg=Rr*7,Fw=Rr*30,Cg=Rr*365,vn=ke(e=>{e.setTime(e-e.getMilliseconds())},(e,t)=>{e.setTime(+e+t*Ar)},(e,t)=>(t-e)/Ar,e=>e.getUTCSeconds()),LW=vn.range,to=ke(e=>{e.setTime(e-e.getMilliseconds()-e.getSeconds()*Ar)},(e,t)=>{e.setTime(+e+t*fi)},(e,t)=>(t-e)/fi,e=>e.getMinutes()),NW=to.range,eo=ke(e=>{e.setUTCSeconds(0,0)},(e,t)=>{e.setTime(+e+t*fi)},(e,t)=>(t-e)/fi,e=>e.getUTCMinutes()),DW=eo.range,no=ke(e=>{e.setTime(e-e.getMilliseconds()-e.getSeconds()*Ar-e.getMinutes()*fi)},(e,t)=>{e.setTime(+e+t*Cr)},(e,t)=>(t-e)/Cr,e=>e.getHours()),OW=no.range,io=ke(e=>{e.setUTCMinutes(0,0,0)},(e,t)=>{e.setTime(+e+t*Cr)},(e,t)=>(t-e)/Cr,e=>e.getUTCHours()),UW=io.range,Ji=ke(e=>e.setHours(0,0,0,0),(e,t)=>e.setDate(e.getDate()+t),(e,t)=>(t-e-(t.getTimezoneOffset()-e.getTimezoneOffset())*fi)/Rr,e=>e.getDate()-1),FW=Ji.range,ua=ke(e=>{e.setUTCHours(0,0,0,0)},(e,t)=>{e.setUTCDate(e.getUTCDate()+t)},(e,t)=>(t-e)/Rr,e=>e.getUTCDate()-1),kW=ua.range,ql=ke(e=>{e.setUTCHours(0,0,0,0)},(e,t)=>{e.setUTCDate(e.getUTCDate()+t)},(e,t)=>(t-e)/Rr,e=>Math.floor(e/Rr)),BW=ql.range;function ro(e){return ke(t=>{t.setDate(t.getDate()-(t.getDay()+7-e)%7),t.setHours(0,0,0,0)},(t,n)=>{t.setDate(t.getDate()+n*7)},(t,n)=>(n-t-(n.getTimezoneOffset()-t.getTimezoneOffset())*fi)/Rg)}var Qi=ro(0),so=ro(1),Pg=ro(2),Ig=ro(3),Pr=ro(4),Lg=ro(5),Ng=ro(6),zW=Qi.range,VW=so.range,GW=Pg.range,HW=Ig.range,WW=Pr.range,$W=Lg.range,XW=Ng.range;function oo(e){return ke(t=>{t.setUTCDate(t.getUTCDate()-(t.getUTCDay()+7-e)%7),t.setUTCHours(0,0,0,0)},(t,n)=>{t.setUTCDate(t.getUTCDate()+n*7)},(t,n)=>(n-t)/Rg)}var tr=oo(0),ao=oo(1),Dg=oo(2),Og=oo(3),Ir=oo(4),Ug=oo(5),Fg=oo(6),qW=tr.range,YW=ao.range,jW=Dg.range,ZW=Og.range,KW=Ir.range,JW=Ug.range,QW=Fg.range,lo=ke(e=>{e.setDate(1),e.setHours(0,0,0,0)},(e,t)=>{e.setMonth(e.getMonth()+t)},(e,t)=>t.getMonth()-e.getMonth()+(t.getFullYear()-e.getFullYear())*12,e=>e.getMonth()),t$=lo.range,co=ke(e=>{e.setUTCDate(1),e.setUTCHours(0,0,0,0)},(e,t)=>{e.setUTCMonth(e.getUTCMonth()+t)},(e,t)=>t.getUTCMonth()-e.getUTCMonth()+(t.getUTCFullYear()-e.getUTCFullYear())*12,e=>e.getUTCMonth()),e$=co.range,Nn=ke(e=>{e.setMonth(0,1),e.setHours(0,0,0,0)},(e,t)=>{e.setFullYear(e.getFullYear()+t)},(e,t)=>t.getFullYear()-e.getFullYear(),e=>e.getFullYear());Nn.every=e=>!isFinite(e=Math.floor(e))||!(e>0)?null:ke(t=>{t.setFullYear(Math.floor(t.getFullYear()/e)*e),t.setMonth(0,1),t.setHours(0,0,0,0)},(t,n)=>{t.setFullYear(t.getFullYear()+n*e)});var n$=Nn.range,Dn=ke(e=>{e.setUTCMonth(0,1),e.setUTCHours(0,0,0,0)},(e,t)=>{e.setUTCFullYear(e.getUTCFullYear()+t)},(e,t)=>t.getUTCFullYear()-e.getUTCFullYear(),e=>e.getUTCFullYear());Dn.every=e=>!isFinite(e=Math.floor(e))||!(e>0)?null:ke(t=>{t.setUTCFullYear(Math.floor(t.getUTCFullYear()/e)*e),t.setUTCMonth(0,1),t.setUTCHours(0,0,0,0)},(t,n)=>{t.setUTCFullYear(t.getUTCFullYear()+n*e)});var i$=Dn.range;function kw(e,t,n,i,r,s){let o=[[vn,1,Ar],[vn,5,5*Ar],[vn,15,15*Ar],[vn,30,30*Ar],[s,1,fi],[s,5,5*fi],[s,15,15*fi],[s,30,30*fi],[r,1,Cr],[r,3,3*Cr],[r,6,6*Cr],[r,12,12*Cr],[i,1,Rr],[i,2,2*Rr],[n,1,Rg],[t,1,Fw],[t,3,3*Fw],[e,1,Cg]];function a(c,u,h){let f=u<c;f&&([c,u]=[u,c]);let d=h&&typeof h.range=="function"?h:l(c,u,h),p=d?d.range(c,+u+1):[];return f?p.reverse():p}function l(c,u,h){let f=Math.abs(u-c)/h,d=qo(([,,m])=>m).right(o,f);if(d===o.length)return e.every(Sl(c/Cg,u/Cg,h));if(d===0)return Nf.every(Math.max(Sl(c,u,h),1));let[p,y]=o[f/o[d-1][2]<o[d][2]/f?d-1:d];return p.every(y)}return[a,l]}var[Bw,Df]=kw(Dn,co,tr,ql,io,eo),[zw,Vw]=kw(Nn,lo,Qi,Ji,no,to);function kg(e){if(0<=e.y&&e.y<100){var t=new Date(-1,e.m,e.d,e.H,e.M,e.S,e.L);return t.setFullYear(e.y),t}return new Date(e.y,e.m,e.d,e.H,e.M,e.S,e.L)}function Bg(e){if(0<=e.y&&e.y<100){var t=new Date(Date.UTC(-1,e.m,e.d,e.H,e.M,e.S,e.L));return t.setUTCFullYear(e.y),t}return new Date(Date.UTC(e.y,e.m,e.d,e.H,e.M,e.S,e.L))}function Yl(e,t,n){return{y:e,m:t,d:n,H:0,M:0,S:0,L:0}}function VO(e){var t=e.dateTime,n=e.date,i=e.time,r=e.periods,s=e.days,o=e.shortDays,a=e.months,l=e.shortMonths,c=jl(r),u=Zl(r),h=jl(s),f=Zl(s),d=jl(o),p=Zl(o),y=jl(a),m=Zl(a),g=jl(l),v=Zl(l),S={a:O,A:W,b:F,B:G,c:null,d:qw,e:qw,f:uU,g:vU,G:MU,H:aU,I:lU,j:cU,L:Jw,m:fU,M:hU,p:J,q:it,Q:Zw,s:Kw,S:dU,u:pU,U:mU,V:gU,w:yU,W:_U,x:null,X:null,y:xU,Y:bU,Z:wU,"%":jw},_={a:ct,A:$,b:lt,B:ht,c:null,d:Yw,e:Yw,f:AU,g:FU,G:BU,H:SU,I:EU,j:TU,L:tS,m:CU,M:RU,p:st,q:tt,Q:Zw,s:Kw,S:PU,u:IU,U:LU,V:NU,w:DU,W:OU,x:null,X:null,y:UU,Y:kU,Z:zU,"%":jw},M={a:A,A:C,b:I,B:N,c:D,d:$w,e:$w,f:iU,g:Ww,G:Hw,H:Xw,I:Xw,j:QO,L:nU,m:JO,M:tU,p:R,q:KO,Q:sU,s:oU,S:eU,u:XO,U:qO,V:YO,w:$O,W:jO,x:P,X:k,y:Ww,Y:Hw,Z:ZO,"%":rU};S.x=b(n,S),S.X=b(i,S),S.c=b(t,S),_.x=b(n,_),_.X=b(i,_),_.c=b(t,_);function b(j,dt){return function(ot){var Y=[],Pt=-1,gt=0,Dt=j.length,Nt,Qt,se;for(ot instanceof Date||(ot=new Date(+ot));++Pt<Dt;)j.charCodeAt(Pt)===37&&(Y.push(j.slice(gt,Pt)),(Qt=Gw[Nt=j.charAt(++Pt)])!=null?Nt=j.charAt(++Pt):Qt=Nt==="e"?" ":"0",(se=dt[Nt])&&(Nt=se(ot,Qt)),Y.push(Nt),gt=Pt+1);return Y.push(j.slice(gt,Pt)),Y.join("")}}function x(j,dt){return function(ot){var Y=Yl(1900,void 0,1),Pt=w(Y,j,ot+="",0),gt,Dt;if(Pt!=ot.length)return null;if("Q"in Y)return new Date(Y.Q);if("s"in Y)return new Date(Y.s*1e3+("L"in Y?Y.L:0));if(dt&&!("Z"in Y)&&(Y.Z=0),"p"in Y&&(Y.H=Y.H%12+Y.p*12),Y.m===void 0&&(Y.m="q"in Y?Y.q:0),"V"in Y){if(Y.V<1||Y.V>53)return null;"w"in Y||(Y.w=1),"Z"in Y?(gt=Bg(Yl(Y.y,0,1)),Dt=gt.getUTCDay(),gt=Dt>4||Dt===0?ao.ceil(gt):ao(gt),gt=ua.offset(gt,(Y.V-1)*7),Y.y=gt.getUTCFullYear(),Y.m=gt.getUTCMonth(),Y.d=gt.getUTCDate()+(Y.w+6)%7):(gt=kg(Yl(Y.y,0,1)),Dt=gt.getDay(),gt=Dt>4||Dt===0?so.ceil(gt):so(gt),gt=Ji.offset(gt,(Y.V-1)*7),Y.y=gt.getFullYear(),Y.m=gt.getMonth(),Y.d=gt.getDate()+(Y.w+6)%7)}else("W"in Y||"U"in Y)&&("w"in Y||(Y.w="u"in Y?Y.u%7:"W"in Y?1:0),Dt="Z"in Y?Bg(Yl(Y.y,0,1)).getUTCDay():kg(Yl(Y.y,0,1)).getDay(),Y.m=0,Y.d="W"in Y?(Y.w+6)%7+Y.W*7-(Dt+5)%7:Y.w+Y.U*7-(Dt+6)%7);return"Z"in Y?(Y.H+=Y.Z/100|0,Y.M+=Y.Z%100,Bg(Y)):kg(Y)}}function w(j,dt,ot,Y){for(var Pt=0,gt=dt.length,Dt=ot.length,Nt,Qt;Pt<gt;){if(Y>=Dt)return-1;if(Nt=dt.charCodeAt(Pt++),Nt===37){if(Nt=dt.charAt(Pt++),Qt=M[Nt in Gw?dt.charAt(Pt++):Nt],!Qt||(Y=Qt(j,ot,Y))<0)return-1}else if(Nt!=ot.charCodeAt(Y++))return-1}return Y}function R(j,dt,ot){var Y=c.exec(dt.slice(ot));return Y?(j.p=u.get(Y[0].toLowerCase()),ot+Y[0].length):-1}function A(j,dt,ot){var Y=d.exec(dt.slice(ot));return Y?(j.w=p.get(Y[0].toLowerCase()),ot+Y[0].length):-1}function C(j,dt,ot){var Y=h.exec(dt.slice(ot));return Y?(j.w=f.get(Y[0].toLowerCase()),ot+Y[0].length):-1}function I(j,dt,ot){var Y=g.exec(dt.slice(ot));return Y?(j.m=v.get(Y[0].toLowerCase()),ot+Y[0].length):-1}function N(j,dt,ot){var Y=y.exec(dt.slice(ot));return Y?(j.m=m.get(Y[0].toLowerCase()),ot+Y[0].length):-1}function D(j,dt,ot){return w(j,t,dt,ot)}function P(j,dt,ot){return w(j,n,dt,ot)}function k(j,dt,ot){return w(j,i,dt,ot)}function O(j){return o[j.getDay()]}function W(j){return s[j.getDay()]}function F(j){return l[j.getMonth()]}function G(j){return a[j.getMonth()]}function J(j){return r[+(j.getHours()>=12)]}function it(j){return 1+~~(j.getMonth()/3)}function ct(j){return o[j.getUTCDay()]}function $(j){return s[j.getUTCDay()]}function lt(j){return l[j.getUTCMonth()]}function ht(j){return a[j.getUTCMonth()]}function st(j){return r[+(j.getUTCHours()>=12)]}function tt(j){return 1+~~(j.getUTCMonth()/3)}return{format:function(j){var dt=b(j+="",S);return dt.toString=function(){return j},dt},parse:function(j){var dt=x(j+="",!1);return dt.toString=function(){return j},dt},utcFormat:function(j){var dt=b(j+="",_);return dt.toString=function(){return j},dt},utcParse:function(j){var dt=x(j+="",!0);return dt.toString=function(){return j},dt}}}var Gw={"-":"",_:" ",0:"0"},Xe=/^\s*\d+/,GO=/^%/,HO=/[\\^$*+?|[\]().{}]/g;function ae(e,t,n){var i=e<0?"-":"",r=(i?-e:e)+"",s=r.length;return i+(s<n?new Array(n-s+1).join(t)+r:r)}function WO(e){return e.replace(HO,"\\$&")}function jl(e){return new RegExp("^(?:"+e.map(WO).join("|")+")","i")}function Zl(e){return new Map(e.map((t,n)=>[t.toLowerCase(),n]))}function $O(e,t,n){var i=Xe.exec(t.slice(n,n+1));return i?(e.w=+i[0],n+i[0].length):-1}function XO(e,t,n){var i=Xe.exec(t.slice(n,n+1));return i?(e.u=+i[0],n+i[0].length):-1}function qO(e,t,n){var i=Xe.exec(t.slice(n,n+2));return i?(e.U=+i[0],n+i[0].length):-1}function YO(e,t,n){var i=Xe.exec(t.slice(n,n+2));return i?(e.V=+i[0],n+i[0].length):-1}function jO(e,t,n){var i=Xe.exec(t.slice(n,n+2));return i?(e.W=+i[0],n+i[0].length):-1}function Hw(e,t,n){var i=Xe.exec(t.slice(n,n+4));return i?(e.y=+i[0],n+i[0].length):-1}function Ww(e,t,n){var i=Xe.exec(t.slice(n,n+2));return i?(e.y=+i[0]+(+i[0]>68?1900:2e3),n+i[0].length):-1}function ZO(e,t,n){var i=/^(Z)|([+-]\d\d)(?::?(\d\d))?/.exec(t.slice(n,n+6));return i?(e.Z=i[1]?0:-(i[2]+(i[3]||"00")),n+i[0].length):-1}function KO(e,t,n){var i=Xe.exec(t.slice(n,n+1));return i?(e.q=i[0]*3-3,n+i[0].length):-1}function JO(e,t,n){var i=Xe.exec(t.slice(n,n+2));return i?(e.m=i[0]-1,n+i[0].length):-1}function $w(e,t,n){var i=Xe.exec(t.slice(n,n+2));return i?(e.d=+i[0],n+i[0].length):-1}function QO(e,t,n){var i=Xe.exec(t.slice(n,n+3));return i?(e.m=0,e.d=+i[0],n+i[0].length):-1}function Xw(e,t,n){var i=Xe.exec(t.slice(n,n+2));return i?(e.H=+i[0],n+i[0].length):-1}function tU(e,t,n){var i=Xe.exec(t.slice(n,n+2));return i?(e.M=+i[0],n+i[0].length):-1}function eU(e,t,n){var i=Xe.exec(t.slice(n,n+2));return i?(e.S=+i[0],n+i[0].length):-1}function nU(e,t,n){var i=Xe.exec(t.slice(n,n+3));return i?(e.L=+i[0],n+i[0].length):-1}function iU(e,t,n){var i=Xe.exec(t.slice(n,n+6));return i?(e.L=Math.floor(i[0]/1e3),n+i[0].length):-1}function rU(e,t,n){var i=GO.exec(t.slice(n,n+1));return i?n+i[0].length:-1}function sU(e,t,n){var i=Xe.exec(t.slice(n));return i?(e.Q=+i[0],n+i[0].length):-1}function oU(e,t,n){var i=Xe.exec(t.slice(n));return i?(e.s=+i[0],n+i[0].length):-1}function qw(e,t){return ae(e.getDate(),t,2)}function aU(e,t){return ae(e.getHours(),t,2)}function lU(e,t){return ae(e.getHours()%12||12,t,2)}function cU(e,t){return ae(1+Ji.count(Nn(e),e),t,3)}function Jw(e,t){return ae(e.getMilliseconds(),t,3)}function uU(e,t){return Jw(e,t)+"000"}function fU(e,t){return ae(e.getMonth()+1,t,2)}function hU(e,t){return ae(e.getMinutes(),t,2)}function dU(e,t){return ae(e.getSeconds(),t,2)}function pU(e){var t=e.getDay();return t===0?7:t}function mU(e,t){return ae(Qi.count(Nn(e)-1,e),t,2)}function Qw(e){var t=e.getDay();return t>=4||t===0?Pr(e):Pr.ceil(e)}function gU(e,t){return e=Qw(e),ae(Pr.count(Nn(e),e)+(Nn(e).getDay()===4),t,2)}function yU(e){return e.getDay()}function _U(e,t){return ae(so.count(Nn(e)-1,e),t,2)}function xU(e,t){return ae(e.getFullYear()%100,t,2)}function vU(e,t){return e=Qw(e),ae(e.getFullYear()%100,t,2)}function bU(e,t){return ae(e.getFullYear()%1e4,t,4)}function MU(e,t){var n=e.getDay();return e=n>=4||n===0?Pr(e):Pr.ceil(e),ae(e.getFullYear()%1e4,t,4)}function wU(e){var t=e.getTimezoneOffset();return(t>0?"-":(t*=-1,"+"))+ae(t/60|0,"0",2)+ae(t%60,"0",2)}function Yw(e,t){return ae(e.getUTCDate(),t,2)}function SU(e,t){return ae(e.getUTCHours(),t,2)}function EU(e,t){return ae(e.getUTCHours()%12||12,t,2)}function TU(e,t){return ae(1+ua.count(Dn(e),e),t,3)}function tS(e,t){return ae(e.getUTCMilliseconds(),t,3)}function AU(e,t){return tS(e,t)+"000"}function CU(e,t){return ae(e.getUTCMonth()+1,t,2)}function RU(e,t){return ae(e.getUTCMinutes(),t,2)}function PU(e,t){return ae(e.getUTCSeconds(),t,2)}function IU(e){var t=e.getUTCDay();return t===0?7:t}function LU(e,t){return ae(tr.count(Dn(e)-1,e),t,2)}function eS(e){var t=e.getUTCDay();return t>=4||t===0?Ir(e):Ir.ceil(e)}function NU(e,t){return e=eS(e),ae(Ir.count(Dn(e),e)+(Dn(e).getUTCDay()===4),t,2)}function DU(e){return e.getUTCDay()}function OU(e,t){return ae(ao.count(Dn(e)-1,e),t,2)}function UU(e,t){return ae(e.getUTCFullYear()%100,t,2)}function FU(e,t){return e=eS(e),ae(e.getUTCFullYear()%100,t,2)}function kU(e,t){return ae(e.getUTCFullYear()%1e4,t,4)}function BU(e,t){var n=e.getUTCDay();return e=n>=4||n===0?Ir(e):Ir.ceil(e),ae(e.getUTCFullYear()%1e4,t,4)}function zU(){return"+0000"}function jw(){return"%"}function Zw(e){return+e}function Kw(e){return Math.floor(+e/1e3)}var fa,Kl,VU,ss,nS;GU({dateTime:"%x, %X",date:"%-m/%-d/%Y",time:"%-I:%M:%S %p",periods:["AM","PM"],days:["Sunday","Monday","Tuesday","Wednesday","Thursday","Friday","Saturday"],shortDays:["Sun","Mon","Tue","Wed","Thu","Fri","Sat"],months:["January","February","March","April","May","June","July","August","September","October","November","December"],shortMonths:["Jan","Feb","Mar","Apr","May","Jun","Jul","Aug","Sep","Oct","Nov","Dec"]});function GU(e){return fa=VO(e),Kl=fa.format,VU=fa.parse,ss=fa.utcFormat,nS=fa.utcParse,fa}var iS="%Y-%m-%dT%H:%M:%S.%LZ";function HU(e){return e.toISOString()}var o$=Date.prototype.toISOString?HU:ss(iS);function WU(e){var t=new Date(e);return isNaN(t)?null:t}var a$=+new Date("2000-01-01T00:00:00.000Z")?WU:nS(iS);function er(e,t){switch(arguments.length){case 0:break;case 1:this.range(e);break;default:this.range(t).domain(e);break}return this}function Uf(e,t){switch(arguments.length){case 0:break;case 1:{typeof e=="function"?this.interpolator(e):this.range(e);break}default:{this.domain(e),typeof t=="function"?this.interpolator(t):this.range(t);break}}return this}var Of=Symbol("implicit");function Ff(){var e=new Ti,t=[],n=[],i=Of;function r(s){let o=e.get(s);if(o===void 0){if(i!==Of)return i;e.set(s,o=t.push(s)-1)}return n[o%n.length]}return r.domain=function(s){if(!arguments.length)return t.slice();t=[],e=new Ti;for(let o of s)e.has(o)||e.set(o,t.push(o)-1);return r},r.range=function(s){return arguments.length?(n=Array.from(s),r):n.slice()},r.unknown=function(s){return arguments.length?(i=s,r):i},r.copy=function(){return Ff(t,n).unknown(i)},er.apply(r,arguments),r}function Jl(){var e=Ff().unknown(void 0),t=e.domain,n=e.range,i=0,r=1,s,o,a=!1,l=0,c=0,u=.5;delete e.unknown;function h(){var f=t().length,d=r<i,p=d?r:i,y=d?i:r;s=(y-p)/Math.max(1,f-l+c*2),a&&(s=Math.floor(s)),p+=(y-p-s*(f-l))*u,o=s*(1-l),a&&(p=Math.round(p),o=Math.round(o));var m=jo(f).map(function(g){return p+s*g});return n(d?m.reverse():m)}return e.domain=function(f){return arguments.length?(t(f),h()):t()},e.range=function(f){return arguments.length?([i,r]=f,i=+i,r=+r,h()):[i,r]},e.rangeRound=function(f){return[i,r]=f,i=+i,r=+r,a=!0,h()},e.bandwidth=function(){return o},e.step=function(){return s},e.round=function(f){return arguments.length?(a=!!f,h()):a},e.padding=function(f){return arguments.length?(l=Math.min(1,c=+f),h()):l},e.paddingInner=function(f){return arguments.length?(l=Math.min(1,f),h()):l},e.paddingOuter=function(f){return arguments.length?(c=+f,h()):c},e.align=function(f){return arguments.length?(u=Math.max(0,Math.min(1,f)),h()):u},e.copy=function(){return Jl(t(),[i,r]).round(a).paddingInner(l).paddingOuter(c).align(u)},er.apply(h(),arguments)}function fS(e){var t=e.copy;return e.padding=e.paddingOuter,delete e.paddingInner,delete e.paddingOuter,e.copy=function(){return fS(t())},e}function hS(){return fS(Jl.apply(null,arguments).paddingInner(1))}function $U(e){return function(){return e}}function zg(e){return+e}var rS=[0,1];function hi(e){return e}function Vg(e,t){return(t-=e=+e)?function(n){return(n-e)/t}:$U(isNaN(t)?NaN:.5)}function XU(e,t){var n;return e>t&&(n=e,e=t,t=n),function(i){return Math.max(e,Math.min(t,i))}}function qU(e,t,n){var i=e[0],r=e[1],s=t[0],o=t[1];return r<i?(i=Vg(r,i),s=n(o,s)):(i=Vg(i,r),s=n(s,o)),function(a){return s(i(a))}}function YU(e,t,n){var i=Math.min(e.length,t.length)-1,r=new Array(i),s=new Array(i),o=-1;for(e[i]<e[0]&&(e=e.slice().reverse(),t=t.slice().reverse());++o<i;)r[o]=Vg(e[o],e[o+1]),s[o]=n(t[o],t[o+1]);return function(a){var l=Yo(e,a,1,i)-1;return s[l](r[l](a))}}function Ql(e,t){return t.domain(e.domain()).range(e.range()).interpolate(e.interpolate()).clamp(e.clamp()).unknown(e.unknown())}function kf(){var e=rS,t=rS,n=na,i,r,s,o=hi,a,l,c;function u(){var f=Math.min(e.length,t.length);return o!==hi&&(o=XU(e[0],e[f-1])),a=f>2?YU:qU,l=c=null,h}function h(f){return f==null||isNaN(f=+f)?s:(l||(l=a(e.map(i),t,n)))(i(o(f)))}return h.invert=function(f){return o(r((c||(c=a(t,e.map(i),Ze)))(f)))},h.domain=function(f){return arguments.length?(e=Array.from(f,zg),u()):e.slice()},h.range=function(f){return arguments.length?(t=Array.from(f),u()):t.slice()},h.rangeRound=function(f){return t=Array.from(f),n=Il,u()},h.clamp=function(f){return arguments.length?(o=f?!0:hi,u()):o!==hi},h.interpolate=function(f){return arguments.length?(n=f,u()):n},h.unknown=function(f){return arguments.length?(s=f,h):s},function(f,d){return i=f,r=d,u()}}function dS(){return kf()(hi,hi)}function jU(e,t,n,i){var r=Sl(e,t,n),s;switch(i=sa(i??",f"),i.type){case"s":{var o=Math.max(Math.abs(e),Math.abs(t));return i.precision==null&&!isNaN(s=CM(r,o))&&(i.precision=s),Qm(i,o)}case"":case"e":case"g":case"p":case"r":{i.precision==null&&!isNaN(s=RM(r,Math.max(Math.abs(e),Math.abs(t))))&&(i.precision=s-(i.type==="e"));break}case"f":case"%":{i.precision==null&&!isNaN(s=AM(r))&&(i.precision=s-(i.type==="%")*2);break}}return ns(i)}function tc(e){var t=e.domain;return e.ticks=function(n){var i=t();return Ws(i[0],i[i.length-1],n??10)},e.tickFormat=function(n,i){var r=t();return jU(r[0],r[r.length-1],n??10,i)},e.nice=function(n){n==null&&(n=10);var i=t(),r=0,s=i.length-1,o=i[r],a=i[s],l,c,u=10;for(a<o&&(c=o,o=a,a=c,c=r,r=s,s=c);u-- >0;){if(c=$o(o,a,n),c===l)return i[r]=o,i[s]=a,t(i);if(c>0)o=Math.floor(o/c)*c,a=Math.ceil(a/c)*c;else if(c<0)o=Math.ceil(o*c)/c,a=Math.floor(a*c)/c;else break;l=c}return e},e}function Bf(){var e=dS();return e.copy=function(){return Ql(e,Bf())},er.apply(e,arguments),tc(e)}function Gg(e){var t;function n(i){return i==null||isNaN(i=+i)?t:i}return n.invert=n,n.domain=n.range=function(i){return arguments.length?(e=Array.from(i,zg),n):e.slice()},n.unknown=function(i){return arguments.length?(t=i,n):t},n.copy=function(){return Gg(e).unknown(t)},e=arguments.length?Array.from(e,zg):[0,1],tc(n)}function pS(e,t){e=e.slice();var n=0,i=e.length-1,r=e[n],s=e[i],o;return s<r&&(o=n,n=i,i=o,o=r,r=s,s=o),e[n]=t.floor(r),e[i]=t.ceil(s),e}function sS(e){return Math.log(e)}function oS(e){return Math.exp(e)}function ZU(e){return-Math.log(-e)}function KU(e){return-Math.exp(-e)}function JU(e){return isFinite(e)?+("1e"+e):e<0?0:e}function QU(e){return e===10?JU:e===Math.E?Math.exp:t=>Math.pow(e,t)}function tF(e){return e===Math.E?Math.log:e===10&&Math.log10||e===2&&Math.log2||(e=Math.log(e),t=>Math.log(t)/e)}function aS(e){return(t,n)=>-e(-t,n)}function mS(e){let t=e(sS,oS),n=t.domain,i=10,r,s;function o(){return r=tF(i),s=QU(i),n()[0]<0?(r=aS(r),s=aS(s),e(ZU,KU)):e(sS,oS),t}return t.base=function(a){return arguments.length?(i=+a,o()):i},t.domain=function(a){return arguments.length?(n(a),o()):n()},t.ticks=a=>{let l=n(),c=l[0],u=l[l.length-1],h=u<c;h&&([c,u]=[u,c]);let f=r(c),d=r(u),p,y,m=a==null?10:+a,g=[];if(!(i%1)&&d-f<m){if(f=Math.floor(f),d=Math.ceil(d),c>0){for(;f<=d;++f)for(p=1;p<i;++p)if(y=f<0?p/s(-f):p*s(f),!(y<c)){if(y>u)break;g.push(y)}}else for(;f<=d;++f)for(p=i-1;p>=1;--p)if(y=f>0?p/s(-f):p*s(f),!(y<c)){if(y>u)break;g.push(y)}g.length*2<m&&(g=Ws(c,u,m))}else g=Ws(f,d,Math.min(d-f,m)).map(s);return h?g.reverse():g},t.tickFormat=(a,l)=>{if(a==null&&(a=10),l==null&&(l=i===10?"s":","),typeof l!="function"&&(!(i%1)&&(l=sa(l)).precision==null&&(l.trim=!0),l=ns(l)),a===1/0)return l;let c=Math.max(1,i*a/t.ticks().length);return u=>{let h=u/s(Math.round(r(u)));return h*i<i-.5&&(h*=i),h<=c?l(u):""}},t.nice=()=>n(pS(n(),{floor:a=>s(Math.floor(r(a))),ceil:a=>s(Math.ceil(r(a)))})),t}function Hg(){let e=mS(kf()).domain([1,10]);return e.copy=()=>Ql(e,Hg()).base(e.base()),er.apply(e,arguments),e}function lS(e){return function(t){return Math.sign(t)*Math.log1p(Math.abs(t/e))}}function cS(e){return function(t){return Math.sign(t)*Math.expm1(Math.abs(t))*e}}function gS(e){var t=1,n=e(lS(t),cS(t));return n.constant=function(i){return arguments.length?e(lS(t=+i),cS(t)):t},tc(n)}function Wg(){var e=gS(kf());return e.copy=function(){return Ql(e,Wg()).constant(e.constant())},er.apply(e,arguments)}function uS(e){return function(t){return t<0?-Math.pow(-t,e):Math.pow(t,e)}}function eF(e){return e<0?-Math.sqrt(-e):Math.sqrt(e)}function nF(e){return e<0?-e*e:e*e}function yS(e){var t=e(hi,hi),n=1;function i(){return n===1?e(hi,hi):n===.5?e(eF,nF):e(uS(n),uS(1/n))}return t.exponent=function(r){return arguments.length?(n=+r,i()):n},tc(t)}function $g(){var e=yS(kf());return e.copy=function(){return Ql(e,$g()).exponent(e.exponent())},er.apply(e,arguments),e}function Xg(){var e=[],t=[],n=[],i;function r(){var o=0,a=Math.max(1,t.length);for(n=new Array(a-1);++o<a;)n[o-1]=v1(e,o/a);return s}function s(o){return o==null||isNaN(o=+o)?i:t[Yo(n,o)]}return s.invertExtent=function(o){var a=t.indexOf(o);return a<0?[NaN,NaN]:[a>0?n[a-1]:e[0],a<n.length?n[a]:e[e.length-1]]},s.domain=function(o){if(!arguments.length)return e.slice();e=[];for(let a of o)a!=null&&!isNaN(a=+a)&&e.push(a);return e.sort(ln),r()},s.range=function(o){return arguments.length?(t=Array.from(o),r()):t.slice()},s.unknown=function(o){return arguments.length?(i=o,s):i},s.quantiles=function(){return n.slice()},s.copy=function(){return Xg().domain(e).range(t).unknown(i)},er.apply(s,arguments)}function qg(){var e=[.5],t=[0,1],n,i=1;function r(s){return s!=null&&s<=s?t[Yo(e,s,0,i)]:n}return r.domain=function(s){return arguments.length?(e=Array.from(s),i=Math.min(e.length,t.length-1),r):e.slice()},r.range=function(s){return arguments.length?(t=Array.from(s),i=Math.min(e.length,t.length-1),r):t.slice()},r.invertExtent=function(s){var o=t.indexOf(s);return[e[o-1],e[o]]},r.unknown=function(s){return arguments.length?(n=s,r):n},r.copy=function(){return qg().domain(e).range(t).unknown(n)},er.apply(r,arguments)}function iF(e){return new Date(e)}function rF(e){return e instanceof Date?+e:Math.round(e)}function Yg(e,t,n,i,r,s,o,a,l,c){var u=dS(),h=u.invert,f=u.domain,d=c(".%L"),p=c(":%S"),y=c("%I:%M"),m=c("%I %p"),g=c("%a %d"),v=c("%b %d"),S=c("%B"),_=c("%Y");function M(b){return(l(b)<b?d:a(b)<b?p:o(b)<b?y:s(b)<b?m:i(b)<b?r(b)<b?g:v:n(b)<b?S:_)(b)}return u.invert=function(b){return new Date(Math.round(h(b)))},u.domain=function(b){return arguments.length?f(Array.from(b,rF)):f().map(iF)},u.ticks=function(b){var x=f();return e(x[0],x[x.length-1],b??10)},u.tickFormat=function(b,x){return x==null?M:c(x)},u.nice=function(b){var x=f();return(!b||typeof b.range!="function")&&(b=t(x[0],x[x.length-1],b??10)),b?f(pS(x,b)):u},u.copy=function(){return Ql(u,Yg(e,t,n,i,r,s,o,a,l,c))},u}function _S(){return er.apply(Yg(zw,Vw,Nn,lo,Qi,Ji,no,to,vn,Kl).domain([new Date(2e3,0,1),new Date(2e3,0,2)]),arguments)}function xS(){return er.apply(Yg(Bw,Df,Dn,co,tr,ua,io,eo,vn,ss).domain([Date.UTC(2e3,0,1),Date.UTC(2e3,0,2)]),arguments)}function zf(e,t){return t.domain(e.domain()).interpolator(e.interpolator()).clamp(e.clamp()).unknown(e.unknown())}function Vf(){var e=0,t=.5,n=1,i=1,r,s,o,a,l,c=hi,u,h=!1,f;function d(y){return y==null||isNaN(y=+y)?f:(y=.5+((y=+u(y))-s)*(i*y<i*s?a:l),c(h?Math.max(0,Math.min(1,y)):y))}d.domain=function(y){return arguments.length?([e,t,n]=y,r=u(e=+e),s=u(t=+t),o=u(n=+n),a=r===s?0:.5/(s-r),l=s===o?0:.5/(o-s),i=s<r?-1:1,d):[e,t,n]},d.clamp=function(y){return arguments.length?(h=!!y,d):h},d.interpolator=function(y){return arguments.length?(c=y,d):c};function p(y){return function(m){var g,v,S;return arguments.length?([g,v,S]=m,c=ia(y,[g,v,S]),d):[c(0),c(.5),c(1)]}}return d.range=p(na),d.rangeRound=p(Il),d.unknown=function(y){return arguments.length?(f=y,d):f},function(y){return u=y,r=y(e),s=y(t),o=y(n),a=r===s?0:.5/(s-r),l=s===o?0:.5/(o-s),i=s<r?-1:1,d}}function jg(){var e=tc(Vf()(hi));return e.copy=function(){return zf(e,jg())},Uf.apply(e,arguments)}function Zg(){var e=mS(Vf()).domain([.1,1,10]);return e.copy=function(){return zf(e,Zg()).base(e.base())},Uf.apply(e,arguments)}function Kg(){var e=gS(Vf());return e.copy=function(){return zf(e,Kg()).constant(e.constant())},Uf.apply(e,arguments)}function Jg(){var e=yS(Vf());return e.copy=function(){return zf(e,Jg()).exponent(e.exponent())},Uf.apply(e,arguments)}function Yt(e){for(var t=e.length/6|0,n=new Array(t),i=0;i<t;)n[i]="#"+e.slice(i*6,++i*6);return n}var vS=Yt("1f77b4ff7f0e2ca02cd627289467bd8c564be377c27f7f7fbcbd2217becf"),bS=Yt("7fc97fbeaed4fdc086ffff99386cb0f0027fbf5b17666666"),MS=Yt("1b9e77d95f027570b3e7298a66a61ee6ab02a6761d666666"),wS=Yt("4269d0efb118ff725c6cc5b03ca951ff8ab7a463f297bbf59c6b4e9498a0"),SS=Yt("a6cee31f78b4b2df8a33a02cfb9a99e31a1cfdbf6fff7f00cab2d66a3d9affff99b15928"),ES=Yt("fbb4aeb3cde3ccebc5decbe4fed9a6ffffcce5d8bdfddaecf2f2f2"),TS=Yt("b3e2cdfdcdaccbd5e8f4cae4e6f5c9fff2aef1e2cccccccc"),AS=Yt("e41a1c377eb84daf4a984ea3ff7f00ffff33a65628f781bf999999"),CS=Yt("66c2a5fc8d628da0cbe78ac3a6d854ffd92fe5c494b3b3b3"),RS=Yt("8dd3c7ffffb3bebadafb807280b1d3fdb462b3de69fccde5d9d9d9bc80bdccebc5ffed6f"),PS=Yt("4e79a7f28e2ce1575976b7b259a14fedc949af7aa1ff9da79c755fbab0ab"),pe=e=>fM(e[e.length-1]),Qg=new Array(3).concat("d8b365f5f5f55ab4ac","a6611adfc27d80cdc1018571","a6611adfc27df5f5f580cdc1018571","8c510ad8b365f6e8c3c7eae55ab4ac01665e","8c510ad8b365f6e8c3f5f5f5c7eae55ab4ac01665e","8c510abf812ddfc27df6e8c3c7eae580cdc135978f01665e","8c510abf812ddfc27df6e8c3f5f5f5c7eae580cdc135978f01665e","5430058c510abf812ddfc27df6e8c3c7eae580cdc135978f01665e003c30","5430058c510abf812ddfc27df6e8c3f5f5f5c7eae580cdc135978f01665e003c30").map(Yt),t0=pe(Qg),e0=new Array(3).concat("af8dc3f7f7f77fbf7b","7b3294c2a5cfa6dba0008837","7b3294c2a5cff7f7f7a6dba0008837","762a83af8dc3e7d4e8d9f0d37fbf7b1b7837","762a83af8dc3e7d4e8f7f7f7d9f0d37fbf7b1b7837","762a839970abc2a5cfe7d4e8d9f0d3a6dba05aae611b7837","762a839970abc2a5cfe7d4e8f7f7f7d9f0d3a6dba05aae611b7837","40004b762a839970abc2a5cfe7d4e8d9f0d3a6dba05aae611b783700441b","40004b762a839970abc2a5cfe7d4e8f7f7f7d9f0d3a6dba05aae611b783700441b").map(Yt),n0=pe(e0),i0=new Array(3).concat("e9a3c9f7f7f7a1d76a","d01c8bf1b6dab8e1864dac26","d01c8bf1b6daf7f7f7b8e1864dac26","c51b7de9a3c9fde0efe6f5d0a1d76a4d9221","c51b7de9a3c9fde0eff7f7f7e6f5d0a1d76a4d9221","c51b7dde77aef1b6dafde0efe6f5d0b8e1867fbc414d9221","c51b7dde77aef1b6dafde0eff7f7f7e6f5d0b8e1867fbc414d9221","8e0152c51b7dde77aef1b6dafde0efe6f5d0b8e1867fbc414d9221276419","8e0152c51b7dde77aef1b6dafde0eff7f7f7e6f5d0b8e1867fbc414d9221276419").map(Yt),r0=pe(i0),s0=new Array(3).concat("998ec3f7f7f7f1a340","5e3c99b2abd2fdb863e66101","5e3c99b2abd2f7f7f7fdb863e66101","542788998ec3d8daebfee0b6f1a340b35806","542788998ec3d8daebf7f7f7fee0b6f1a340b35806","5427888073acb2abd2d8daebfee0b6fdb863e08214b35806","5427888073acb2abd2d8daebf7f7f7fee0b6fdb863e08214b35806","2d004b5427888073acb2abd2d8daebfee0b6fdb863e08214b358067f3b08","2d004b5427888073acb2abd2d8daebf7f7f7fee0b6fdb863e08214b358067f3b08").map(Yt),o0=pe(s0),Wf=new Array(3).concat("ef8a62f7f7f767a9cf","ca0020f4a58292c5de0571b0","ca0020f4a582f7f7f792c5de0571b0","b2182bef8a62fddbc7d1e5f067a9cf2166ac","b2182bef8a62fddbc7f7f7f7d1e5f067a9cf2166ac","b2182bd6604df4a582fddbc7d1e5f092c5de4393c32166ac","b2182bd6604df4a582fddbc7f7f7f7d1e5f092c5de4393c32166ac","67001fb2182bd6604df4a582fddbc7d1e5f092c5de4393c32166ac053061","67001fb2182bd6604df4a582fddbc7f7f7f7d1e5f092c5de4393c32166ac053061").map(Yt),ec=pe(Wf),a0=new Array(3).concat("ef8a62ffffff999999","ca0020f4a582bababa404040","ca0020f4a582ffffffbababa404040","b2182bef8a62fddbc7e0e0e09999994d4d4d","b2182bef8a62fddbc7ffffffe0e0e09999994d4d4d","b2182bd6604df4a582fddbc7e0e0e0bababa8787874d4d4d","b2182bd6604df4a582fddbc7ffffffe0e0e0bababa8787874d4d4d","67001fb2182bd6604df4a582fddbc7e0e0e0bababa8787874d4d4d1a1a1a","67001fb2182bd6604df4a582fddbc7ffffffe0e0e0bababa8787874d4d4d1a1a1a").map(Yt),l0=pe(a0),$f=new Array(3).concat("fc8d59ffffbf91bfdb","d7191cfdae61abd9e92c7bb6","d7191cfdae61ffffbfabd9e92c7bb6","d73027fc8d59fee090e0f3f891bfdb4575b4","d73027fc8d59fee090ffffbfe0f3f891bfdb4575b4","d73027f46d43fdae61fee090e0f3f8abd9e974add14575b4","d73027f46d43fdae61fee090ffffbfe0f3f8abd9e974add14575b4","a50026d73027f46d43fdae61fee090e0f3f8abd9e974add14575b4313695","a50026d73027f46d43fdae61fee090ffffbfe0f3f8abd9e974add14575b4313695").map(Yt),nc=pe($f),c0=new Array(3).concat("fc8d59ffffbf91cf60","d7191cfdae61a6d96a1a9641","d7191cfdae61ffffbfa6d96a1a9641","d73027fc8d59fee08bd9ef8b91cf601a9850","d73027fc8d59fee08bffffbfd9ef8b91cf601a9850","d73027f46d43fdae61fee08bd9ef8ba6d96a66bd631a9850","d73027f46d43fdae61fee08bffffbfd9ef8ba6d96a66bd631a9850","a50026d73027f46d43fdae61fee08bd9ef8ba6d96a66bd631a9850006837","a50026d73027f46d43fdae61fee08bffffbfd9ef8ba6d96a66bd631a9850006837").map(Yt),u0=pe(c0),f0=new Array(3).concat("fc8d59ffffbf99d594","d7191cfdae61abdda42b83ba","d7191cfdae61ffffbfabdda42b83ba","d53e4ffc8d59fee08be6f59899d5943288bd","d53e4ffc8d59fee08bffffbfe6f59899d5943288bd","d53e4ff46d43fdae61fee08be6f598abdda466c2a53288bd","d53e4ff46d43fdae61fee08bffffbfe6f598abdda466c2a53288bd","9e0142d53e4ff46d43fdae61fee08be6f598abdda466c2a53288bd5e4fa2","9e0142d53e4ff46d43fdae61fee08bffffbfe6f598abdda466c2a53288bd5e4fa2").map(Yt),h0=pe(f0),d0=new Array(3).concat("e5f5f999d8c92ca25f","edf8fbb2e2e266c2a4238b45","edf8fbb2e2e266c2a42ca25f006d2c","edf8fbccece699d8c966c2a42ca25f006d2c","edf8fbccece699d8c966c2a441ae76238b45005824","f7fcfde5f5f9ccece699d8c966c2a441ae76238b45005824","f7fcfde5f5f9ccece699d8c966c2a441ae76238b45006d2c00441b").map(Yt),p0=pe(d0),m0=new Array(3).concat("e0ecf49ebcda8856a7","edf8fbb3cde38c96c688419d","edf8fbb3cde38c96c68856a7810f7c","edf8fbbfd3e69ebcda8c96c68856a7810f7c","edf8fbbfd3e69ebcda8c96c68c6bb188419d6e016b","f7fcfde0ecf4bfd3e69ebcda8c96c68c6bb188419d6e016b","f7fcfde0ecf4bfd3e69ebcda8c96c68c6bb188419d810f7c4d004b").map(Yt),g0=pe(m0),y0=new Array(3).concat("e0f3dba8ddb543a2ca","f0f9e8bae4bc7bccc42b8cbe","f0f9e8bae4bc7bccc443a2ca0868ac","f0f9e8ccebc5a8ddb57bccc443a2ca0868ac","f0f9e8ccebc5a8ddb57bccc44eb3d32b8cbe08589e","f7fcf0e0f3dbccebc5a8ddb57bccc44eb3d32b8cbe08589e","f7fcf0e0f3dbccebc5a8ddb57bccc44eb3d32b8cbe0868ac084081").map(Yt),_0=pe(y0),x0=new Array(3).concat("fee8c8fdbb84e34a33","fef0d9fdcc8afc8d59d7301f","fef0d9fdcc8afc8d59e34a33b30000","fef0d9fdd49efdbb84fc8d59e34a33b30000","fef0d9fdd49efdbb84fc8d59ef6548d7301f990000","fff7ecfee8c8fdd49efdbb84fc8d59ef6548d7301f990000","fff7ecfee8c8fdd49efdbb84fc8d59ef6548d7301fb300007f0000").map(Yt),v0=pe(x0),b0=new Array(3).concat("ece2f0a6bddb1c9099","f6eff7bdc9e167a9cf02818a","f6eff7bdc9e167a9cf1c9099016c59","f6eff7d0d1e6a6bddb67a9cf1c9099016c59","f6eff7d0d1e6a6bddb67a9cf3690c002818a016450","fff7fbece2f0d0d1e6a6bddb67a9cf3690c002818a016450","fff7fbece2f0d0d1e6a6bddb67a9cf3690c002818a016c59014636").map(Yt),M0=pe(b0),w0=new Array(3).concat("ece7f2a6bddb2b8cbe","f1eef6bdc9e174a9cf0570b0","f1eef6bdc9e174a9cf2b8cbe045a8d","f1eef6d0d1e6a6bddb74a9cf2b8cbe045a8d","f1eef6d0d1e6a6bddb74a9cf3690c00570b0034e7b","fff7fbece7f2d0d1e6a6bddb74a9cf3690c00570b0034e7b","fff7fbece7f2d0d1e6a6bddb74a9cf3690c00570b0045a8d023858").map(Yt),S0=pe(w0),E0=new Array(3).concat("e7e1efc994c7dd1c77","f1eef6d7b5d8df65b0ce1256","f1eef6d7b5d8df65b0dd1c77980043","f1eef6d4b9dac994c7df65b0dd1c77980043","f1eef6d4b9dac994c7df65b0e7298ace125691003f","f7f4f9e7e1efd4b9dac994c7df65b0e7298ace125691003f","f7f4f9e7e1efd4b9dac994c7df65b0e7298ace125698004367001f").map(Yt),T0=pe(E0),A0=new Array(3).concat("fde0ddfa9fb5c51b8a","feebe2fbb4b9f768a1ae017e","feebe2fbb4b9f768a1c51b8a7a0177","feebe2fcc5c0fa9fb5f768a1c51b8a7a0177","feebe2fcc5c0fa9fb5f768a1dd3497ae017e7a0177","fff7f3fde0ddfcc5c0fa9fb5f768a1dd3497ae017e7a0177","fff7f3fde0ddfcc5c0fa9fb5f768a1dd3497ae017e7a017749006a").map(Yt),C0=pe(A0),R0=new Array(3).concat("edf8b17fcdbb2c7fb8","ffffcca1dab441b6c4225ea8","ffffcca1dab441b6c42c7fb8253494","ffffccc7e9b47fcdbb41b6c42c7fb8253494","ffffccc7e9b47fcdbb41b6c41d91c0225ea80c2c84","ffffd9edf8b1c7e9b47fcdbb41b6c41d91c0225ea80c2c84","ffffd9edf8b1c7e9b47fcdbb41b6c41d91c0225ea8253494081d58").map(Yt),P0=pe(R0),I0=new Array(3).concat("f7fcb9addd8e31a354","ffffccc2e69978c679238443","ffffccc2e69978c67931a354006837","ffffccd9f0a3addd8e78c67931a354006837","ffffccd9f0a3addd8e78c67941ab5d238443005a32","ffffe5f7fcb9d9f0a3addd8e78c67941ab5d238443005a32","ffffe5f7fcb9d9f0a3addd8e78c67941ab5d238443006837004529").map(Yt),L0=pe(I0),N0=new Array(3).concat("fff7bcfec44fd95f0e","ffffd4fed98efe9929cc4c02","ffffd4fed98efe9929d95f0e993404","ffffd4fee391fec44ffe9929d95f0e993404","ffffd4fee391fec44ffe9929ec7014cc4c028c2d04","ffffe5fff7bcfee391fec44ffe9929ec7014cc4c028c2d04","ffffe5fff7bcfee391fec44ffe9929ec7014cc4c02993404662506").map(Yt),D0=pe(N0),O0=new Array(3).concat("ffeda0feb24cf03b20","ffffb2fecc5cfd8d3ce31a1c","ffffb2fecc5cfd8d3cf03b20bd0026","ffffb2fed976feb24cfd8d3cf03b20bd0026","ffffb2fed976feb24cfd8d3cfc4e2ae31a1cb10026","ffffccffeda0fed976feb24cfd8d3cfc4e2ae31a1cb10026","ffffccffeda0fed976feb24cfd8d3cfc4e2ae31a1cbd0026800026").map(Yt),U0=pe(O0),F0=new Array(3).concat("deebf79ecae13182bd","eff3ffbdd7e76baed62171b5","eff3ffbdd7e76baed63182bd08519c","eff3ffc6dbef9ecae16baed63182bd08519c","eff3ffc6dbef9ecae16baed64292c62171b5084594","f7fbffdeebf7c6dbef9ecae16baed64292c62171b5084594","f7fbffdeebf7c6dbef9ecae16baed64292c62171b508519c08306b").map(Yt),k0=pe(F0),B0=new Array(3).concat("e5f5e0a1d99b31a354","edf8e9bae4b374c476238b45","edf8e9bae4b374c47631a354006d2c","edf8e9c7e9c0a1d99b74c47631a354006d2c","edf8e9c7e9c0a1d99b74c47641ab5d238b45005a32","f7fcf5e5f5e0c7e9c0a1d99b74c47641ab5d238b45005a32","f7fcf5e5f5e0c7e9c0a1d99b74c47641ab5d238b45006d2c00441b").map(Yt),z0=pe(B0),V0=new Array(3).concat("f0f0f0bdbdbd636363","f7f7f7cccccc969696525252","f7f7f7cccccc969696636363252525","f7f7f7d9d9d9bdbdbd969696636363252525","f7f7f7d9d9d9bdbdbd969696737373525252252525","fffffff0f0f0d9d9d9bdbdbd969696737373525252252525","fffffff0f0f0d9d9d9bdbdbd969696737373525252252525000000").map(Yt),G0=pe(V0),H0=new Array(3).concat("efedf5bcbddc756bb1","f2f0f7cbc9e29e9ac86a51a3","f2f0f7cbc9e29e9ac8756bb154278f","f2f0f7dadaebbcbddc9e9ac8756bb154278f","f2f0f7dadaebbcbddc9e9ac8807dba6a51a34a1486","fcfbfdefedf5dadaebbcbddc9e9ac8807dba6a51a34a1486","fcfbfdefedf5dadaebbcbddc9e9ac8807dba6a51a354278f3f007d").map(Yt),W0=pe(H0),$0=new Array(3).concat("fee0d2fc9272de2d26","fee5d9fcae91fb6a4acb181d","fee5d9fcae91fb6a4ade2d26a50f15","fee5d9fcbba1fc9272fb6a4ade2d26a50f15","fee5d9fcbba1fc9272fb6a4aef3b2ccb181d99000d","fff5f0fee0d2fcbba1fc9272fb6a4aef3b2ccb181d99000d","fff5f0fee0d2fcbba1fc9272fb6a4aef3b2ccb181da50f1567000d").map(Yt),X0=pe($0),q0=new Array(3).concat("fee6cefdae6be6550d","feeddefdbe85fd8d3cd94701","feeddefdbe85fd8d3ce6550da63603","feeddefdd0a2fdae6bfd8d3ce6550da63603","feeddefdd0a2fdae6bfd8d3cf16913d948018c2d04","fff5ebfee6cefdd0a2fdae6bfd8d3cf16913d948018c2d04","fff5ebfee6cefdd0a2fdae6bfd8d3cf16913d94801a636037f2704").map(Yt),Y0=pe(q0);function j0(e){return e=Math.max(0,Math.min(1,e)),"rgb("+Math.max(0,Math.min(255,Math.round(-4.54-e*(35.34-e*(2381.73-e*(6402.7-e*(7024.72-e*2710.57)))))))+", "+Math.max(0,Math.min(255,Math.round(32.49+e*(170.73+e*(52.82-e*(131.46-e*(176.58-e*67.37)))))))+", "+Math.max(0,Math.min(255,Math.round(81.24+e*(442.36-e*(2482.43-e*(6167.24-e*(6614.94-e*2475.67)))))))+")"}var Z0=lf(oi(300,.5,0),oi(-240,.5,1)),K0=lf(oi(-100,.75,.35),oi(80,1.5,.8)),J0=lf(oi(260,.75,.35),oi(80,1.5,.8)),Gf=oi();function Q0(e){(e<0||e>1)&&(e-=Math.floor(e));var t=Math.abs(e-.5);return Gf.h=360*e-100,Gf.s=1.5-1.5*t,Gf.l=.8-.9*t,Gf+""}var Hf=Zs(),sF=Math.PI/3,oF=Math.PI*2/3;function ty(e){var t;return e=(.5-e)*Math.PI,Hf.r=255*(t=Math.sin(e))*t,Hf.g=255*(t=Math.sin(e+sF))*t,Hf.b=255*(t=Math.sin(e+oF))*t,Hf+""}function ey(e){return e=Math.max(0,Math.min(1,e)),"rgb("+Math.max(0,Math.min(255,Math.round(34.61+e*(1172.33-e*(10793.56-e*(33300.12-e*(38394.49-e*14825.05)))))))+", "+Math.max(0,Math.min(255,Math.round(23.31+e*(557.33+e*(1225.33-e*(3574.96-e*(1073.77+e*707.56)))))))+", "+Math.max(0,Math.min(255,Math.round(27.2+e*(3211.1-e*(15327.97-e*(27814-e*(22569.18-e*6838.66)))))))+")"}function Xf(e){var t=e.length;return function(n){return e[Math.max(0,Math.min(t-1,Math.floor(n*t)))]}}var ny=Xf(Yt("44015444025645045745055946075a46085c460a5d460b5e470d60470e6147106347116447136548146748166848176948186a481a6c481b6d481c6e481d6f481f70482071482173482374482475482576482677482878482979472a7a472c7a472d7b472e7c472f7d46307e46327e46337f463480453581453781453882443983443a83443b84433d84433e85423f854240864241864142874144874045884046883f47883f48893e49893e4a893e4c8a3d4d8a3d4e8a3c4f8a3c508b3b518b3b528b3a538b3a548c39558c39568c38588c38598c375a8c375b8d365c8d365d8d355e8d355f8d34608d34618d33628d33638d32648e32658e31668e31678e31688e30698e306a8e2f6b8e2f6c8e2e6d8e2e6e8e2e6f8e2d708e2d718e2c718e2c728e2c738e2b748e2b758e2a768e2a778e2a788e29798e297a8e297b8e287c8e287d8e277e8e277f8e27808e26818e26828e26828e25838e25848e25858e24868e24878e23888e23898e238a8d228b8d228c8d228d8d218e8d218f8d21908d21918c20928c20928c20938c1f948c1f958b1f968b1f978b1f988b1f998a1f9a8a1e9b8a1e9c891e9d891f9e891f9f881fa0881fa1881fa1871fa28720a38620a48621a58521a68522a78522a88423a98324aa8325ab8225ac8226ad8127ad8128ae8029af7f2ab07f2cb17e2db27d2eb37c2fb47c31b57b32b67a34b67935b77937b87838b9773aba763bbb753dbc743fbc7340bd7242be7144bf7046c06f48c16e4ac16d4cc26c4ec36b50c46a52c56954c56856c66758c7655ac8645cc8635ec96260ca6063cb5f65cb5e67cc5c69cd5b6ccd5a6ece5870cf5773d05675d05477d1537ad1517cd2507fd34e81d34d84d44b86d54989d5488bd6468ed64590d74393d74195d84098d83e9bd93c9dd93ba0da39a2da37a5db36a8db34aadc32addc30b0dd2fb2dd2db5de2bb8de29bade28bddf26c0df25c2df23c5e021c8e020cae11fcde11dd0e11cd2e21bd5e21ad8e219dae319dde318dfe318e2e418e5e419e7e419eae51aece51befe51cf1e51df4e61ef6e620f8e621fbe723fde725")),iy=Xf(Yt("00000401000501010601010802010902020b02020d03030f03031204041405041606051806051a07061c08071e0907200a08220b09240c09260d0a290e0b2b100b2d110c2f120d31130d34140e36150e38160f3b180f3d19103f1a10421c10441d11471e114920114b21114e22115024125325125527125829115a2a115c2c115f2d11612f116331116533106734106936106b38106c390f6e3b0f703d0f713f0f72400f74420f75440f764510774710784910784a10794c117a4e117b4f127b51127c52137c54137d56147d57157e59157e5a167e5c167f5d177f5f187f601880621980641a80651a80671b80681c816a1c816b1d816d1d816e1e81701f81721f817320817521817621817822817922827b23827c23827e24828025828125818326818426818627818827818928818b29818c29818e2a81902a81912b81932b80942c80962c80982d80992d809b2e7f9c2e7f9e2f7fa02f7fa1307ea3307ea5317ea6317da8327daa337dab337cad347cae347bb0357bb2357bb3367ab5367ab73779b83779ba3878bc3978bd3977bf3a77c03a76c23b75c43c75c53c74c73d73c83e73ca3e72cc3f71cd4071cf4070d0416fd2426fd3436ed5446dd6456cd8456cd9466bdb476adc4869de4968df4a68e04c67e24d66e34e65e44f64e55064e75263e85362e95462ea5661eb5760ec5860ed5a5fee5b5eef5d5ef05f5ef1605df2625df2645cf3655cf4675cf4695cf56b5cf66c5cf66e5cf7705cf7725cf8745cf8765cf9785df9795df97b5dfa7d5efa7f5efa815ffb835ffb8560fb8761fc8961fc8a62fc8c63fc8e64fc9065fd9266fd9467fd9668fd9869fd9a6afd9b6bfe9d6cfe9f6dfea16efea36ffea571fea772fea973feaa74feac76feae77feb078feb27afeb47bfeb67cfeb77efeb97ffebb81febd82febf84fec185fec287fec488fec68afec88cfeca8dfecc8ffecd90fecf92fed194fed395fed597fed799fed89afdda9cfddc9efddea0fde0a1fde2a3fde3a5fde5a7fde7a9fde9aafdebacfcecaefceeb0fcf0b2fcf2b4fcf4b6fcf6b8fcf7b9fcf9bbfcfbbdfcfdbf")),ry=Xf(Yt("00000401000501010601010802010a02020c02020e03021004031204031405041706041907051b08051d09061f0a07220b07240c08260d08290e092b10092d110a30120a32140b34150b37160b39180c3c190c3e1b0c411c0c431e0c451f0c48210c4a230c4c240c4f260c51280b53290b552b0b572d0b592f0a5b310a5c320a5e340a5f3609613809623909633b09643d09653e0966400a67420a68440a68450a69470b6a490b6a4a0c6b4c0c6b4d0d6c4f0d6c510e6c520e6d540f6d550f6d57106e59106e5a116e5c126e5d126e5f136e61136e62146e64156e65156e67166e69166e6a176e6c186e6d186e6f196e71196e721a6e741a6e751b6e771c6d781c6d7a1d6d7c1d6d7d1e6d7f1e6c801f6c82206c84206b85216b87216b88226a8a226a8c23698d23698f24699025689225689326679526679727669827669a28659b29649d29649f2a63a02a63a22b62a32c61a52c60a62d60a82e5fa92e5eab2f5ead305dae305cb0315bb1325ab3325ab43359b63458b73557b93556ba3655bc3754bd3853bf3952c03a51c13a50c33b4fc43c4ec63d4dc73e4cc83f4bca404acb4149cc4248ce4347cf4446d04545d24644d34743d44842d54a41d74b3fd84c3ed94d3dda4e3cdb503bdd513ade5238df5337e05536e15635e25734e35933e45a31e55c30e65d2fe75e2ee8602de9612bea632aeb6429eb6628ec6726ed6925ee6a24ef6c23ef6e21f06f20f1711ff1731df2741cf3761bf37819f47918f57b17f57d15f67e14f68013f78212f78410f8850ff8870ef8890cf98b0bf98c0af98e09fa9008fa9207fa9407fb9606fb9706fb9906fb9b06fb9d07fc9f07fca108fca309fca50afca60cfca80dfcaa0ffcac11fcae12fcb014fcb216fcb418fbb61afbb81dfbba1ffbbc21fbbe23fac026fac228fac42afac62df9c72ff9c932f9cb35f8cd37f8cf3af7d13df7d340f6d543f6d746f5d949f5db4cf4dd4ff4df53f4e156f3e35af3e55df2e661f2e865f2ea69f1ec6df1ed71f1ef75f1f179f2f27df2f482f3f586f3f68af4f88ef5f992f6fa96f8fb9af9fc9dfafda1fcffa4")),sy=Xf(Yt("0d088710078813078916078a19068c1b068d1d068e20068f2206902406912605912805922a05932c05942e05952f059631059733059735049837049938049a3a049a3c049b3e049c3f049c41049d43039e44039e46039f48039f4903a04b03a14c02a14e02a25002a25102a35302a35502a45601a45801a45901a55b01a55c01a65e01a66001a66100a76300a76400a76600a76700a86900a86a00a86c00a86e00a86f00a87100a87201a87401a87501a87701a87801a87a02a87b02a87d03a87e03a88004a88104a78305a78405a78606a68707a68808a68a09a58b0aa58d0ba58e0ca48f0da4910ea3920fa39410a29511a19613a19814a099159f9a169f9c179e9d189d9e199da01a9ca11b9ba21d9aa31e9aa51f99a62098a72197a82296aa2395ab2494ac2694ad2793ae2892b02991b12a90b22b8fb32c8eb42e8db52f8cb6308bb7318ab83289ba3388bb3488bc3587bd3786be3885bf3984c03a83c13b82c23c81c33d80c43e7fc5407ec6417dc7427cc8437bc9447aca457acb4679cc4778cc4977cd4a76ce4b75cf4c74d04d73d14e72d24f71d35171d45270d5536fd5546ed6556dd7566cd8576bd9586ada5a6ada5b69db5c68dc5d67dd5e66de5f65de6164df6263e06363e16462e26561e26660e3685fe4695ee56a5de56b5de66c5ce76e5be76f5ae87059e97158e97257ea7457eb7556eb7655ec7754ed7953ed7a52ee7b51ef7c51ef7e50f07f4ff0804ef1814df1834cf2844bf3854bf3874af48849f48948f58b47f58c46f68d45f68f44f79044f79143f79342f89441f89540f9973ff9983ef99a3efa9b3dfa9c3cfa9e3bfb9f3afba139fba238fca338fca537fca636fca835fca934fdab33fdac33fdae32fdaf31fdb130fdb22ffdb42ffdb52efeb72dfeb82cfeba2cfebb2bfebd2afebe2afec029fdc229fdc328fdc527fdc627fdc827fdca26fdcb26fccd25fcce25fcd025fcd225fbd324fbd524fbd724fad824fada24f9dc24f9dd25f8df25f8e125f7e225f7e425f6e626f6e826f5e926f5eb27f4ed27f3ee27f3f027f2f227f1f426f1f525f0f724f0f921"));function qe(e){return function(){return e}}var US=Math.cos;var cy=Math.min,qf=Math.sin,Be=Math.sqrt,IS=1e-12,ic=Math.PI,x$=ic/2,Jf=2*ic;function FS(e){let t=3;return e.digits=function(n){if(!arguments.length)return t;if(n==null)t=null;else{let i=Math.floor(n);if(!(i>=0))throw new RangeError(`invalid digits: ${n}`);t=i}return e},()=>new Js(t)}var v$=Array.prototype.slice;function kS(e){return typeof e=="object"&&"length"in e?e:Array.from(e)}function BS(e){this._context=e}BS.prototype={areaStart:function(){this._line=0},areaEnd:function(){this._line=NaN},lineStart:function(){this._point=0},lineEnd:function(){(this._line||this._line!==0&&this._point===1)&&this._context.closePath(),this._line=1-this._line},point:function(e,t){switch(e=+e,t=+t,this._point){case 0:this._point=1,this._line?this._context.lineTo(e,t):this._context.moveTo(e,t);break;case 1:this._point=2;default:this._context.lineTo(e,t);break}}};function uo(e){return new BS(e)}function zS(e){return e[0]}function VS(e){return e[1]}function Qf(e,t){var n=qe(!0),i=null,r=uo,s=null,o=FS(a);e=typeof e=="function"?e:e===void 0?zS:qe(e),t=typeof t=="function"?t:t===void 0?VS:qe(t);function a(l){var c,u=(l=kS(l)).length,h,f=!1,d;for(i==null&&(s=r(d=o())),c=0;c<=u;++c)!(c<u&&n(h=l[c],c,l))===f&&((f=!f)?s.lineStart():s.lineEnd()),f&&s.point(+e(h,c,l),+t(h,c,l));if(d)return s=null,d+""||null}return a.x=function(l){return arguments.length?(e=typeof l=="function"?l:qe(+l),a):e},a.y=function(l){return arguments.length?(t=typeof l=="function"?l:qe(+l),a):t},a.defined=function(l){return arguments.length?(n=typeof l=="function"?l:qe(!!l),a):n},a.curve=function(l){return arguments.length?(r=l,i!=null&&(s=r(i)),a):r},a.context=function(l){return arguments.length?(l==null?i=s=null:s=r(i=l),a):i},a}function uy(e,t,n){var i=null,r=qe(!0),s=null,o=uo,a=null,l=FS(c);e=typeof e=="function"?e:e===void 0?zS:qe(+e),t=typeof t=="function"?t:qe(t===void 0?0:+t),n=typeof n=="function"?n:n===void 0?VS:qe(+n);function c(h){var f,d,p,y=(h=kS(h)).length,m,g=!1,v,S=new Array(y),_=new Array(y);for(s==null&&(a=o(v=l())),f=0;f<=y;++f){if(!(f<y&&r(m=h[f],f,h))===g)if(g=!g)d=f,a.areaStart(),a.lineStart();else{for(a.lineEnd(),a.lineStart(),p=f-1;p>=d;--p)a.point(S[p],_[p]);a.lineEnd(),a.areaEnd()}g&&(S[f]=+e(m,f,h),_[f]=+t(m,f,h),a.point(i?+i(m,f,h):S[f],n?+n(m,f,h):_[f]))}if(v)return a=null,v+""||null}function u(){return Qf().defined(r).curve(o).context(s)}return c.x=function(h){return arguments.length?(e=typeof h=="function"?h:qe(+h),i=null,c):e},c.x0=function(h){return arguments.length?(e=typeof h=="function"?h:qe(+h),c):e},c.x1=function(h){return arguments.length?(i=h==null?null:typeof h=="function"?h:qe(+h),c):i},c.y=function(h){return arguments.length?(t=typeof h=="function"?h:qe(+h),n=null,c):t},c.y0=function(h){return arguments.length?(t=typeof h=="function"?h:qe(+h),c):t},c.y1=function(h){return arguments.length?(n=h==null?null:typeof h=="function"?h:qe(+h),c):n},c.lineX0=c.lineY0=function(){return u().x(e).y(t)},c.lineY1=function(){return u().x(e).y(n)},c.lineX1=function(){return u().x(i).y(t)},c.defined=function(h){return arguments.length?(r=typeof h=="function"?h:qe(!!h),c):r},c.curve=function(h){return arguments.length?(o=h,s!=null&&(a=o(s)),c):o},c.context=function(h){return arguments.length?(h==null?s=a=null:a=o(s=h),c):s},c}var b$=aF(uo);function GS(e){this._curve=e}GS.prototype={areaStart:function(){this._curve.areaStart()},areaEnd:function(){this._curve.areaEnd()},lineStart:function(){this._curve.lineStart()},lineEnd:function(){this._curve.lineEnd()},point:function(e,t){this._curve.point(t*Math.sin(e),t*-Math.cos(e))}};function aF(e){function t(n){return new GS(e(n))}return t._curve=e,t}var Yf=class{constructor(t,n){this._context=t,this._x=n}areaStart(){this._line=0}areaEnd(){this._line=NaN}lineStart(){this._point=0}lineEnd(){(this._line||this._line!==0&&this._point===1)&&this._context.closePath(),this._line=1-this._line}point(t,n){switch(t=+t,n=+n,this._point){case 0:{this._point=1,this._line?this._context.lineTo(t,n):this._context.moveTo(t,n);break}case 1:this._point=2;default:{this._x?this._context.bezierCurveTo(this._x0=(this._x0+t)/2,this._y0,this._x0,n,t,n):this._context.bezierCurveTo(this._x0,this._y0=(this._y0+n)/2,t,this._y0,t,n);break}}this._x0=t,this._y0=n}};function HS(e){return new Yf(e,!0)}function WS(e){return new Yf(e,!1)}var lF=Be(3),fy={draw(e,t){let n=Be(t+cy(t/28,.75))*.59436,i=n/2,r=i*lF;e.moveTo(0,n),e.lineTo(0,-n),e.moveTo(-r,-i),e.lineTo(r,i),e.moveTo(-r,i),e.lineTo(r,-i)}},ha={draw(e,t){let n=Be(t/ic);e.moveTo(n,0),e.arc(0,0,n,0,Jf)}},hy={draw(e,t){let n=Be(t/5)/2;e.moveTo(-3*n,-n),e.lineTo(-n,-n),e.lineTo(-n,-3*n),e.lineTo(n,-3*n),e.lineTo(n,-n),e.lineTo(3*n,-n),e.lineTo(3*n,n),e.lineTo(n,n),e.lineTo(n,3*n),e.lineTo(-n,3*n),e.lineTo(-n,n),e.lineTo(-3*n,n),e.closePath()}},$S=Be(1/3),cF=$S*2,dy={draw(e,t){let n=Be(t/cF),i=n*$S;e.moveTo(0,-n),e.lineTo(i,0),e.lineTo(0,n),e.lineTo(-i,0),e.closePath()}},py={draw(e,t){let n=Be(t)*.62625;e.moveTo(0,-n),e.lineTo(n,0),e.lineTo(0,n),e.lineTo(-n,0),e.closePath()}},my={draw(e,t){let n=Be(t-cy(t/7,2))*.87559;e.moveTo(-n,0),e.lineTo(n,0),e.moveTo(0,n),e.lineTo(0,-n)}},gy={draw(e,t){let n=Be(t),i=-n/2;e.rect(i,i,n,n)}},yy={draw(e,t){let n=Be(t)*.4431;e.moveTo(n,n),e.lineTo(n,-n),e.lineTo(-n,-n),e.lineTo(-n,n),e.closePath()}},uF=.8908130915292852,XS=qf(ic/10)/qf(7*ic/10),fF=qf(Jf/10)*XS,hF=-US(Jf/10)*XS,_y={draw(e,t){let n=Be(t*uF),i=fF*n,r=hF*n;e.moveTo(0,-n),e.lineTo(i,r);for(let s=1;s<5;++s){let o=Jf*s/5,a=US(o),l=qf(o);e.lineTo(l*n,-a*n),e.lineTo(a*i-l*r,l*i+a*r)}e.closePath()}},oy=Be(3),xy={draw(e,t){let n=-Be(t/(oy*3));e.moveTo(0,n*2),e.lineTo(-oy*n,-n),e.lineTo(oy*n,-n),e.closePath()}},dF=Be(3),vy={draw(e,t){let n=Be(t)*.6824,i=n/2,r=n*dF/2;e.moveTo(0,-n),e.lineTo(r,i),e.lineTo(-r,i),e.closePath()}},di=-.5,pi=Be(3)/2,ly=1/Be(12),pF=(ly/2+1)*3,by={draw(e,t){let n=Be(t/pF),i=n/2,r=n*ly,s=i,o=n*ly+n,a=-s,l=o;e.moveTo(i,r),e.lineTo(s,o),e.lineTo(a,l),e.lineTo(di*i-pi*r,pi*i+di*r),e.lineTo(di*s-pi*o,pi*s+di*o),e.lineTo(di*a-pi*l,pi*a+di*l),e.lineTo(di*i+pi*r,di*r-pi*i),e.lineTo(di*s+pi*o,di*o-pi*s),e.lineTo(di*a+pi*l,di*l-pi*a),e.closePath()}},My={draw(e,t){let n=Be(t-cy(t/6,1.7))*.6189;e.moveTo(-n,-n),e.lineTo(n,n),e.moveTo(-n,n),e.lineTo(n,-n)}},qS=[ha,hy,dy,gy,_y,xy,by],YS=[ha,my,My,vy,fy,yy,py];function os(){}function jf(e,t,n){e._context.bezierCurveTo((2*e._x0+e._x1)/3,(2*e._y0+e._y1)/3,(e._x0+2*e._x1)/3,(e._y0+2*e._y1)/3,(e._x0+4*e._x1+t)/6,(e._y0+4*e._y1+n)/6)}function th(e){this._context=e}th.prototype={areaStart:function(){this._line=0},areaEnd:function(){this._line=NaN},lineStart:function(){this._x0=this._x1=this._y0=this._y1=NaN,this._point=0},lineEnd:function(){switch(this._point){case 3:jf(this,this._x1,this._y1);case 2:this._context.lineTo(this._x1,this._y1);break}(this._line||this._line!==0&&this._point===1)&&this._context.closePath(),this._line=1-this._line},point:function(e,t){switch(e=+e,t=+t,this._point){case 0:this._point=1,this._line?this._context.lineTo(e,t):this._context.moveTo(e,t);break;case 1:this._point=2;break;case 2:this._point=3,this._context.lineTo((5*this._x0+this._x1)/6,(5*this._y0+this._y1)/6);default:jf(this,e,t);break}this._x0=this._x1,this._x1=e,this._y0=this._y1,this._y1=t}};function jS(e){return new th(e)}function ZS(e){this._context=e}ZS.prototype={areaStart:os,areaEnd:os,lineStart:function(){this._x0=this._x1=this._x2=this._x3=this._x4=this._y0=this._y1=this._y2=this._y3=this._y4=NaN,this._point=0},lineEnd:function(){switch(this._point){case 1:{this._context.moveTo(this._x2,this._y2),this._context.closePath();break}case 2:{this._context.moveTo((this._x2+2*this._x3)/3,(this._y2+2*this._y3)/3),this._context.lineTo((this._x3+2*this._x2)/3,(this._y3+2*this._y2)/3),this._context.closePath();break}case 3:{this.point(this._x2,this._y2),this.point(this._x3,this._y3),this.point(this._x4,this._y4);break}}},point:function(e,t){switch(e=+e,t=+t,this._point){case 0:this._point=1,this._x2=e,this._y2=t;break;case 1:this._point=2,this._x3=e,this._y3=t;break;case 2:this._point=3,this._x4=e,this._y4=t,this._context.moveTo((this._x0+4*this._x1+e)/6,(this._y0+4*this._y1+t)/6);break;default:jf(this,e,t);break}this._x0=this._x1,this._x1=e,this._y0=this._y1,this._y1=t}};function KS(e){return new ZS(e)}function JS(e){this._context=e}JS.prototype={areaStart:function(){this._line=0},areaEnd:function(){this._line=NaN},lineStart:function(){this._x0=this._x1=this._y0=this._y1=NaN,this._point=0},lineEnd:function(){(this._line||this._line!==0&&this._point===3)&&this._context.closePath(),this._line=1-this._line},point:function(e,t){switch(e=+e,t=+t,this._point){case 0:this._point=1;break;case 1:this._point=2;break;case 2:this._point=3;var n=(this._x0+4*this._x1+e)/6,i=(this._y0+4*this._y1+t)/6;this._line?this._context.lineTo(n,i):this._context.moveTo(n,i);break;case 3:this._point=4;default:jf(this,e,t);break}this._x0=this._x1,this._x1=e,this._y0=this._y1,this._y1=t}};function QS(e){return new JS(e)}function tE(e,t){this._basis=new th(e),this._beta=t}tE.prototype={lineStart:function(){this._x=[],this._y=[],this._basis.lineStart()},lineEnd:function(){var e=this._x,t=this._y,n=e.length-1;if(n>0)for(var i=e[0],r=t[0],s=e[n]-i,o=t[n]-r,a=-1,l;++a<=n;)l=a/n,this._basis.point(this._beta*e[a]+(1-this._beta)*(i+l*s),this._beta*t[a]+(1-this._beta)*(r+l*o));this._x=this._y=null,this._basis.lineEnd()},point:function(e,t){this._x.push(+e),this._y.push(+t)}};var eE=(function e(t){function n(i){return t===1?new th(i):new tE(i,t)}return n.beta=function(i){return e(+i)},n})(.85);function Zf(e,t,n){e._context.bezierCurveTo(e._x1+e._k*(e._x2-e._x0),e._y1+e._k*(e._y2-e._y0),e._x2+e._k*(e._x1-t),e._y2+e._k*(e._y1-n),e._x2,e._y2)}function wy(e,t){this._context=e,this._k=(1-t)/6}wy.prototype={areaStart:function(){this._line=0},areaEnd:function(){this._line=NaN},lineStart:function(){this._x0=this._x1=this._x2=this._y0=this._y1=this._y2=NaN,this._point=0},lineEnd:function(){switch(this._point){case 2:this._context.lineTo(this._x2,this._y2);break;case 3:Zf(this,this._x1,this._y1);break}(this._line||this._line!==0&&this._point===1)&&this._context.closePath(),this._line=1-this._line},point:function(e,t){switch(e=+e,t=+t,this._point){case 0:this._point=1,this._line?this._context.lineTo(e,t):this._context.moveTo(e,t);break;case 1:this._point=2,this._x1=e,this._y1=t;break;case 2:this._point=3;default:Zf(this,e,t);break}this._x0=this._x1,this._x1=this._x2,this._x2=e,this._y0=this._y1,this._y1=this._y2,this._y2=t}};var nE=(function e(t){function n(i){return new wy(i,t)}return n.tension=function(i){return e(+i)},n})(0);function Sy(e,t){this._context=e,this._k=(1-t)/6}Sy.prototype={areaStart:os,areaEnd:os,lineStart:function(){this._x0=this._x1=this._x2=this._x3=this._x4=this._x5=this._y0=this._y1=this._y2=this._y3=this._y4=this._y5=NaN,this._point=0},lineEnd:function(){switch(this._point){case 1:{this._context.moveTo(this._x3,this._y3),this._context.closePath();break}case 2:{this._context.lineTo(this._x3,this._y3),this._context.closePath();break}case 3:{this.point(this._x3,this._y3),this.point(this._x4,this._y4),this.point(this._x5,this._y5);break}}},point:function(e,t){switch(e=+e,t=+t,this._point){case 0:this._point=1,this._x3=e,this._y3=t;break;case 1:this._point=2,this._context.moveTo(this._x4=e,this._y4=t);break;case 2:this._point=3,this._x5=e,this._y5=t;break;default:Zf(this,e,t);break}this._x0=this._x1,this._x1=this._x2,this._x2=e,this._y0=this._y1,this._y1=this._y2,this._y2=t}};var iE=(function e(t){function n(i){return new Sy(i,t)}return n.tension=function(i){return e(+i)},n})(0);function Ey(e,t){this._context=e,this._k=(1-t)/6}Ey.prototype={areaStart:function(){this._line=0},areaEnd:function(){this._line=NaN},lineStart:function(){this._x0=this._x1=this._x2=this._y0=this._y1=this._y2=NaN,this._point=0},lineEnd:function(){(this._line||this._line!==0&&this._point===3)&&this._context.closePath(),this._line=1-this._line},point:function(e,t){switch(e=+e,t=+t,this._point){case 0:this._point=1;break;case 1:this._point=2;break;case 2:this._point=3,this._line?this._context.lineTo(this._x2,this._y2):this._context.moveTo(this._x2,this._y2);break;case 3:this._point=4;default:Zf(this,e,t);break}this._x0=this._x1,this._x1=this._x2,this._x2=e,this._y0=this._y1,this._y1=this._y2,this._y2=t}};var rE=(function e(t){function n(i){return new Ey(i,t)}return n.tension=function(i){return e(+i)},n})(0);function Ty(e,t,n){var i=e._x1,r=e._y1,s=e._x2,o=e._y2;if(e._l01_a>IS){var a=2*e._l01_2a+3*e._l01_a*e._l12_a+e._l12_2a,l=3*e._l01_a*(e._l01_a+e._l12_a);i=(i*a-e._x0*e._l12_2a+e._x2*e._l01_2a)/l,r=(r*a-e._y0*e._l12_2a+e._y2*e._l01_2a)/l}if(e._l23_a>IS){var c=2*e._l23_2a+3*e._l23_a*e._l12_a+e._l12_2a,u=3*e._l23_a*(e._l23_a+e._l12_a);s=(s*c+e._x1*e._l23_2a-t*e._l12_2a)/u,o=(o*c+e._y1*e._l23_2a-n*e._l12_2a)/u}e._context.bezierCurveTo(i,r,s,o,e._x2,e._y2)}function sE(e,t){this._context=e,this._alpha=t}sE.prototype={areaStart:function(){this._line=0},areaEnd:function(){this._line=NaN},lineStart:function(){this._x0=this._x1=this._x2=this._y0=this._y1=this._y2=NaN,this._l01_a=this._l12_a=this._l23_a=this._l01_2a=this._l12_2a=this._l23_2a=this._point=0},lineEnd:function(){switch(this._point){case 2:this._context.lineTo(this._x2,this._y2);break;case 3:this.point(this._x2,this._y2);break}(this._line||this._line!==0&&this._point===1)&&this._context.closePath(),this._line=1-this._line},point:function(e,t){if(e=+e,t=+t,this._point){var n=this._x2-e,i=this._y2-t;this._l23_a=Math.sqrt(this._l23_2a=Math.pow(n*n+i*i,this._alpha))}switch(this._point){case 0:this._point=1,this._line?this._context.lineTo(e,t):this._context.moveTo(e,t);break;case 1:this._point=2;break;case 2:this._point=3;default:Ty(this,e,t);break}this._l01_a=this._l12_a,this._l12_a=this._l23_a,this._l01_2a=this._l12_2a,this._l12_2a=this._l23_2a,this._x0=this._x1,this._x1=this._x2,this._x2=e,this._y0=this._y1,this._y1=this._y2,this._y2=t}};var oE=(function e(t){function n(i){return t?new sE(i,t):new wy(i,0)}return n.alpha=function(i){return e(+i)},n})(.5);function aE(e,t){this._context=e,this._alpha=t}aE.prototype={areaStart:os,areaEnd:os,lineStart:function(){this._x0=this._x1=this._x2=this._x3=this._x4=this._x5=this._y0=this._y1=this._y2=this._y3=this._y4=this._y5=NaN,this._l01_a=this._l12_a=this._l23_a=this._l01_2a=this._l12_2a=this._l23_2a=this._point=0},lineEnd:function(){switch(this._point){case 1:{this._context.moveTo(this._x3,this._y3),this._context.closePath();break}case 2:{this._context.lineTo(this._x3,this._y3),this._context.closePath();break}case 3:{this.point(this._x3,this._y3),this.point(this._x4,this._y4),this.point(this._x5,this._y5);break}}},point:function(e,t){if(e=+e,t=+t,this._point){var n=this._x2-e,i=this._y2-t;this._l23_a=Math.sqrt(this._l23_2a=Math.pow(n*n+i*i,this._alpha))}switch(this._point){case 0:this._point=1,this._x3=e,this._y3=t;break;case 1:this._point=2,this._context.moveTo(this._x4=e,this._y4=t);break;case 2:this._point=3,this._x5=e,this._y5=t;break;default:Ty(this,e,t);break}this._l01_a=this._l12_a,this._l12_a=this._l23_a,this._l01_2a=this._l12_2a,this._l12_2a=this._l23_2a,this._x0=this._x1,this._x1=this._x2,this._x2=e,this._y0=this._y1,this._y1=this._y2,this._y2=t}};var lE=(function e(t){function n(i){return t?new aE(i,t):new Sy(i,0)}return n.alpha=function(i){return e(+i)},n})(.5);function cE(e,t){this._context=e,this._alpha=t}cE.prototype={areaStart:function(){this._line=0},areaEnd:function(){this._line=NaN},lineStart:function(){this._x0=this._x1=this._x2=this._y0=this._y1=this._y2=NaN,this._l01_a=this._l12_a=this._l23_a=this._l01_2a=this._l12_2a=this._l23_2a=this._point=0},lineEnd:function(){(this._line||this._line!==0&&this._point===3)&&this._context.closePath(),this._line=1-this._line},point:function(e,t){if(e=+e,t=+t,this._point){var n=this._x2-e,i=this._y2-t;this._l23_a=Math.sqrt(this._l23_2a=Math.pow(n*n+i*i,this._alpha))}switch(this._point){case 0:this._point=1;break;case 1:this._point=2;break;case 2:this._point=3,this._line?this._context.lineTo(this._x2,this._y2):this._context.moveTo(this._x2,this._y2);break;case 3:this._point=4;default:Ty(this,e,t);break}this._l01_a=this._l12_a,this._l12_a=this._l23_a,this._l01_2a=this._l12_2a,this._l12_2a=this._l23_2a,this._x0=this._x1,this._x1=this._x2,this._x2=e,this._y0=this._y1,this._y1=this._y2,this._y2=t}};var uE=(function e(t){function n(i){return t?new cE(i,t):new Ey(i,0)}return n.alpha=function(i){return e(+i)},n})(.5);function fE(e){this._context=e}fE.prototype={areaStart:os,areaEnd:os,lineStart:function(){this._point=0},lineEnd:function(){this._point&&this._context.closePath()},point:function(e,t){e=+e,t=+t,this._point?this._context.lineTo(e,t):(this._point=1,this._context.moveTo(e,t))}};function hE(e){return new fE(e)}function LS(e){return e<0?-1:1}function NS(e,t,n){var i=e._x1-e._x0,r=t-e._x1,s=(e._y1-e._y0)/(i||r<0&&-0),o=(n-e._y1)/(r||i<0&&-0),a=(s*r+o*i)/(i+r);return(LS(s)+LS(o))*Math.min(Math.abs(s),Math.abs(o),.5*Math.abs(a))||0}function DS(e,t){var n=e._x1-e._x0;return n?(3*(e._y1-e._y0)/n-t)/2:t}function ay(e,t,n){var i=e._x0,r=e._y0,s=e._x1,o=e._y1,a=(s-i)/3;e._context.bezierCurveTo(i+a,r+a*t,s-a,o-a*n,s,o)}function Kf(e){this._context=e}Kf.prototype={areaStart:function(){this._line=0},areaEnd:function(){this._line=NaN},lineStart:function(){this._x0=this._x1=this._y0=this._y1=this._t0=NaN,this._point=0},lineEnd:function(){switch(this._point){case 2:this._context.lineTo(this._x1,this._y1);break;case 3:ay(this,this._t0,DS(this,this._t0));break}(this._line||this._line!==0&&this._point===1)&&this._context.closePath(),this._line=1-this._line},point:function(e,t){var n=NaN;if(e=+e,t=+t,!(e===this._x1&&t===this._y1)){switch(this._point){case 0:this._point=1,this._line?this._context.lineTo(e,t):this._context.moveTo(e,t);break;case 1:this._point=2;break;case 2:this._point=3,ay(this,DS(this,n=NS(this,e,t)),n);break;default:ay(this,this._t0,n=NS(this,e,t));break}this._x0=this._x1,this._x1=e,this._y0=this._y1,this._y1=t,this._t0=n}}};function dE(e){this._context=new pE(e)}(dE.prototype=Object.create(Kf.prototype)).point=function(e,t){Kf.prototype.point.call(this,t,e)};function pE(e){this._context=e}pE.prototype={moveTo:function(e,t){this._context.moveTo(t,e)},closePath:function(){this._context.closePath()},lineTo:function(e,t){this._context.lineTo(t,e)},bezierCurveTo:function(e,t,n,i,r,s){this._context.bezierCurveTo(t,e,i,n,s,r)}};function mE(e){return new Kf(e)}function gE(e){return new dE(e)}function yE(e){this._context=e}yE.prototype={areaStart:function(){this._line=0},areaEnd:function(){this._line=NaN},lineStart:function(){this._x=[],this._y=[]},lineEnd:function(){var e=this._x,t=this._y,n=e.length;if(n)if(this._line?this._context.lineTo(e[0],t[0]):this._context.moveTo(e[0],t[0]),n===2)this._context.lineTo(e[1],t[1]);else for(var i=OS(e),r=OS(t),s=0,o=1;o<n;++s,++o)this._context.bezierCurveTo(i[0][s],r[0][s],i[1][s],r[1][s],e[o],t[o]);(this._line||this._line!==0&&n===1)&&this._context.closePath(),this._line=1-this._line,this._x=this._y=null},point:function(e,t){this._x.push(+e),this._y.push(+t)}};function OS(e){var t,n=e.length-1,i,r=new Array(n),s=new Array(n),o=new Array(n);for(r[0]=0,s[0]=2,o[0]=e[0]+2*e[1],t=1;t<n-1;++t)r[t]=1,s[t]=4,o[t]=4*e[t]+2*e[t+1];for(r[n-1]=2,s[n-1]=7,o[n-1]=8*e[n-1]+e[n],t=1;t<n;++t)i=r[t]/s[t-1],s[t]-=i,o[t]-=i*o[t-1];for(r[n-1]=o[n-1]/s[n-1],t=n-2;t>=0;--t)r[t]=(o[t]-r[t+1])/s[t];for(s[n-1]=(e[n]+r[n-1])/2,t=0;t<n-1;++t)s[t]=2*e[t+1]-r[t+1];return[r,s]}function _E(e){return new yE(e)}function eh(e,t){this._context=e,this._t=t}eh.prototype={areaStart:function(){this._line=0},areaEnd:function(){this._line=NaN},lineStart:function(){this._x=this._y=NaN,this._point=0},lineEnd:function(){0<this._t&&this._t<1&&this._point===2&&this._context.lineTo(this._x,this._y),(this._line||this._line!==0&&this._point===1)&&this._context.closePath(),this._line>=0&&(this._t=1-this._t,this._line=1-this._line)},point:function(e,t){switch(e=+e,t=+t,this._point){case 0:this._point=1,this._line?this._context.lineTo(e,t):this._context.moveTo(e,t);break;case 1:this._point=2;default:{if(this._t<=0)this._context.lineTo(this._x,t),this._context.lineTo(e,t);else{var n=this._x*(1-this._t)+e*this._t;this._context.lineTo(n,this._y),this._context.lineTo(n,t)}break}}this._x=e,this._y=t}};function xE(e){return new eh(e,.5)}function vE(e){return new eh(e,0)}function bE(e){return new eh(e,1)}function rr(e){return e!=null&&!Number.isNaN(e)}function Pi(e,t){return+rr(t)-+rr(e)||ln(e,t)}function dh(e,t){return+rr(t)-+rr(e)||Xo(e,t)}function p_(e){return e!=null&&`${e}`!=""}function _T(e){return isFinite(e)?e:NaN}function wh(e){return e>0&&isFinite(e)?e:NaN}function m_(e){return e<0&&isFinite(e)?e:NaN}function mF(e,t){if(e instanceof Date||(e=new Date(+e)),isNaN(e))return typeof t=="function"?t(e):t;let n=e.getUTCHours(),i=e.getUTCMinutes(),r=e.getUTCSeconds(),s=e.getUTCMilliseconds();return`${gF(e.getUTCFullYear())}-${Ur(e.getUTCMonth()+1,2)}-${Ur(e.getUTCDate(),2)}${n||i||r||s?`T${Ur(n,2)}:${Ur(i,2)}${r||s?`:${Ur(r,2)}${s?`.${Ur(s,3)}`:""}`:""}Z`:""}`}function gF(e){return e<0?`-${Ur(-e,6)}`:e>9999?`+${Ur(e,6)}`:Ur(e,4)}function Ur(e,t){return`${e}`.padStart(t,"0")}var yF=/^(?:[-+]\d{2})?\d{4}(?:-\d{2}(?:-\d{2})?)?(?:T\d{2}:\d{2}(?::\d{2}(?:\.\d{3})?)?(?:Z|[-+]\d{2}:?\d{2})?)?$/;function xT(e,t){return yF.test(e+="")?new Date(e):typeof t=="function"?t(e):t}function xa(e){if(e==null)return;let t=e[0],n=e[e.length-1];return Xo(t,n)}var ma=1e3,ls=ma*60,cs=ls*60,sr=cs*24,nr=sr*7,fo=sr*30,as=sr*365,Ay=[["millisecond",1],["2 milliseconds",2],["5 milliseconds",5],["10 milliseconds",10],["20 milliseconds",20],["50 milliseconds",50],["100 milliseconds",100],["200 milliseconds",200],["500 milliseconds",500],["second",ma],["5 seconds",5*ma],["15 seconds",15*ma],["30 seconds",30*ma],["minute",ls],["5 minutes",5*ls],["15 minutes",15*ls],["30 minutes",30*ls],["hour",cs],["3 hours",3*cs],["6 hours",6*cs],["12 hours",12*cs],["day",sr],["2 days",2*sr],["week",nr],["2 weeks",2*nr],["month",fo],["3 months",3*fo],["6 months",6*fo],["year",as],["2 years",2*as],["5 years",5*as],["10 years",10*as],["20 years",20*as],["50 years",50*as],["100 years",100*as]],g_=new Map([["second",ma],["minute",ls],["hour",cs],["day",sr],["monday",nr],["tuesday",nr],["wednesday",nr],["thursday",nr],["friday",nr],["saturday",nr],["sunday",nr],["week",nr],["month",fo],["year",as]]),vT=new Map([["second",vn],["minute",to],["hour",no],["day",Ji],["monday",so],["tuesday",Pg],["wednesday",Ig],["thursday",Pr],["friday",Lg],["saturday",Ng],["sunday",Qi],["week",Qi],["month",lo],["year",Nn]]),y_=new Map([["second",vn],["minute",eo],["hour",io],["day",ql],["monday",ao],["tuesday",Dg],["wednesday",Og],["thursday",Ir],["friday",Ug],["saturday",Fg],["sunday",tr],["week",tr],["month",co],["year",Dn]]),_c=Symbol("intervalDuration"),Sh=Symbol("intervalType");for(let[e,t]of vT)t[_c]=g_.get(e),t[Sh]="time";for(let[e,t]of y_)t[_c]=g_.get(e),t[Sh]="utc";var oc=[["year",Dn,"utc"],["month",co,"utc"],["day",ql,"utc",6*fo],["hour",io,"utc",3*sr],["minute",eo,"utc",6*cs],["second",vn,"utc",30*ls]],uh=[["year",Nn,"time"],["month",lo,"time"],["day",Ji,"time",6*fo],["hour",no,"time",3*sr],["minute",to,"time",6*cs],["second",vn,"time",30*ls]],_F=[oc[0],uh[0],oc[1],uh[1],oc[2],uh[2],...oc.slice(3)];function bT(e){let t=`${e}`.toLowerCase();t.endsWith("s")&&(t=t.slice(0,-1));let n=1,i=/^(?:(\d+)\s+)/.exec(t);switch(i&&(t=t.slice(i[0].length),n=+i[1]),t){case"quarter":t="month",n*=3;break;case"half":t="month",n*=6;break}let r=y_.get(t);if(!r)throw new Error(`unknown interval: ${e}`);if(n>1&&!r.every)throw new Error(`non-periodic interval: ${t}`);return[t,n]}function MT(e){return wT(bT(e),"time")}function __(e){return wT(bT(e),"utc")}function wT([e,t],n){let i=(n==="time"?vT:y_).get(e);return t>1&&(i=i.every(t),i[_c]=g_.get(e)*t,i[Sh]=n),i}function ME(e,t){if(!(t>1))return;let n=e[_c];if(!Ay.some(([,r])=>r===n)||n%sr===0&&sr<n&&n<fo)return;let[i]=Ay[qo(([,r])=>Math.log(r)).center(Ay,Math.log(n*t))];return(e[Sh]==="time"?MT:__)(i)}function wE(e,t,n){let i=t==="time"?Kl:ss;if(n==null)return i(e==="year"?"%Y":e==="month"?"%Y-%m":e==="day"?"%Y-%m-%d":e==="hour"||e==="minute"?"%Y-%m-%dT%H:%M":e==="second"?"%Y-%m-%dT%H:%M:%S":"%Y-%m-%dT%H:%M:%S.%L");let r=xF(n);switch(e){case"millisecond":return da(i(".%L"),i(":%M:%S"),r);case"second":return da(i(":%S"),i("%-I:%M"),r);case"minute":return da(i("%-I:%M"),i("%p"),r);case"hour":return da(i("%-I %p"),i("%b %-d"),r);case"day":return da(i("%-d"),i("%b"),r);case"month":return da(i("%b"),i("%Y"),r);case"year":return i("%Y")}throw new Error("unable to format time ticks")}function xF(e){return e==="left"||e==="right"?(t,n)=>`
${t}
${n}`:e==="top"?(t,n)=>`${n}
${t}`:(t,n)=>`${t}
${n}`}function vF(e){return e==="time"?uh:e==="utc"?oc:_F}function bF(e,t,n){let i=Hn(w1(t,(r,s)=>Math.abs(s-r)));if(i<1e3)return wE("millisecond","utc",n);for(let[r,s,o,a]of vF(e)){if(i>a||r==="hour"&&!i)break;if(t.every(l=>s.floor(l)>=l))return wE(r,o,n)}}function da(e,t,n){return(i,r,s)=>{let o=e(i,r),a=t(i,r),l=r-xa(s);return r!==l&&s[l]!==void 0&&a===t(s[l],l)?o:n(o,a)}}var x_=Object.getPrototypeOf(Uint8Array),MF=Object.prototype.toString;function ho(e){return e instanceof Array||e instanceof x_}function ST(e){return e instanceof x_&&!wF(e)}function ET(e){return e?.prototype instanceof x_&&!SF(e)}function wF(e){return e instanceof BigInt64Array||e instanceof BigUint64Array}function SF(e){return e===BigInt64Array||e===BigUint64Array}var TT=Symbol("reindex");function we(e,t,n){let i=typeof t;return i==="string"?GT(e)?v_(e.getChild(t),n):SE(e,AT(t),n):i==="function"?SE(e,t,n):i==="number"||t instanceof Date||i==="boolean"?De(e,Fr(t),n):typeof t?.transform=="function"?$y(t.transform(e),n):EF($y(t,n),e?.[TT])}function EF(e,t){return e!=null&&t?w_(e,t):e}function SE(e,t,n){return De(e,ET(n)?(i,r)=>b_(t(i,r)):t,n)}function $y(e,t){return t===void 0?mo(e):HT(e)?v_(e,t):e instanceof t?e:t.from(e,ET(t)&&!ST(e)?b_:void 0)}function v_(e,t){return e==null?e:(t===void 0||t===Array)&&HF(e.type)?RT(EE(e)):$y(EE(e),t)}function EE(e){return e.nullCount?e.toJSON():e.toArray()}var fh=[null],AT=e=>t=>{let n=t[e];return n===void 0&&t.type==="Feature"?t.properties?.[e]:n},po={transform:Br},Ie={transform:e=>e},TF=()=>1,AF=()=>!0,cn=e=>e==null?e:`${e}`,un=e=>e==null?e:+e,CT=e=>e?e[0]:void 0,Xy=e=>e?e[1]:void 0;var Fr=e=>()=>e;function CF(e){let t=+`${e}`.slice(1)/100;return(n,i)=>Qr(n,t,i)}function va(e){return ST(e)?e:De(e,b_,Float64Array)}function b_(e){return e==null?NaN:Number(e)}function RT(e){return De(e,PT)}function PT(e){return e instanceof Date&&!isNaN(e)?e:typeof e=="string"?xT(e):e==null||isNaN(e=Number(e))?void 0:new Date(e)}function Ii(e,t){return e===void 0&&(e=t),e===null?[void 0,"none"]:Ah(e)?[void 0,e]:[e,void 0]}function bn(e,t){return e===void 0&&(e=t),e===null||typeof e=="number"?[void 0,e]:[e,void 0]}function IT(e,t,n){if(e!=null)return Li(e,t,n)}function Li(e,t,n){let i=`${e}`.toLowerCase();if(!n.includes(i))throw new Error(`invalid ${t}: ${e}`);return i}function ba(e){return GT(e)?e:mo(e)}function mo(e){if(e==null||ho(e))return e;if(HT(e))return v_(e);if(LT(e))switch(e.type){case"FeatureCollection":return e.features;case"GeometryCollection":return e.geometries;default:return[e]}return Array.from(e)}function LT(e){switch(e?.type){case"FeatureCollection":case"GeometryCollection":case"Feature":case"LineString":case"MultiLineString":case"MultiPoint":case"MultiPolygon":case"Point":case"Polygon":case"Sphere":return!0;default:return!1}}function De(e,t,n=Array){return e==null?e:e instanceof n?e.map(t):n.from(e,t)}function lc(e,t=Array){return e instanceof t?e.slice():t.from(e)}function NT(e){return e?.x!==void 0||e?.x1!==void 0||e?.x2!==void 0}function DT(e){return e?.y!==void 0||e?.y1!==void 0||e?.y2!==void 0}function Eh(e){return NT(e)||DT(e)||e?.interval!==void 0}function fs(e){return e?.toString===MF}function qy(e){return fs(e)&&(e.type!==void 0||e.domain!==void 0)}function Th(e){return fs(e)&&typeof e.transform!="function"}function Ma(e){return Th(e)&&e.value===void 0&&e.channel===void 0}function OT(e,t,n,i=Ie){return t===void 0&&n===void 0?(t=0,n=e===void 0?i:e):t===void 0?t=e===void 0?0:e:n===void 0&&(n=e===void 0?0:e),[t,n]}function go(e,t){return e===void 0&&t===void 0?[CT,Xy]:[e,t]}function M_({z:e,fill:t,stroke:n}={}){return e===void 0&&([e]=Ii(t)),e===void 0&&([e]=Ii(n)),e}function cc(e){return ho(e)?e.length:e?.numRows}function Br(e){let t=cc(e),n=new Uint32Array(t);for(let i=0;i<t;++i)n[i]=i;return n}function w_(e,t){return ho(e)?De(t,n=>e[n],e.constructor):De(t,n=>e.at(n))}function RF(e,t,n){return e.subarray?e.subarray(t,n):e.slice(t,n)}function kr(e){return e!==null&&typeof e=="object"?e.valueOf():e}function PF(e,t){if(t[e]!==void 0)return t[e];switch(e){case"x1":case"x2":e="x";break;case"y1":case"y2":e="y";break}return t[e]}function ph(e){let t;return[{transform:()=>t,label:yo(e)},n=>t=n]}function On(e){return e==null?[e]:ph(e)}function yo(e,t){return typeof e=="string"?e:e&&e.label!==void 0?e.label:t}function mh(e,t){return{transform(n){let i=e.transform(n),r=t.transform(n);return Fn(i)||Fn(r)?De(i,(s,o)=>new Date((+i[o]+ +r[o])/2)):De(i,(s,o)=>(+i[o]+ +r[o])/2,Float64Array)},label:e.label}}function gh(e,t){let n=UT(t?.interval,t?.type);return n?De(e,n):e}function UT(e,t){let n=S_(e,t);return n&&(i=>rr(i)?n.floor(i):i)}function S_(e,t){if(e!=null){if(typeof e=="number")return IF(e);if(typeof e=="string")return(t==="time"?MT:__)(e);if(typeof e.floor!="function")throw new Error("invalid interval; missing floor method");if(typeof e.offset!="function")throw new Error("invalid interval; missing offset method");return e}}function IF(e){e=+e,0<e&&e<1&&Number.isInteger(1/e)&&(e=-1/e);let t=Math.abs(e);return e<0?{floor:n=>Math.floor(n*t)/t,offset:(n,i=1)=>(n*t+Math.floor(i))/t,range:(n,i)=>jo(Math.ceil(n*t),i*t).map(r=>r/t)}:{floor:n=>Math.floor(n/t)*t,offset:(n,i=1)=>n+t*Math.floor(i),range:(n,i)=>jo(Math.ceil(n/t),i/t).map(r=>r*t)}}function Ta(e,t){if(e=S_(e,t),e&&typeof e.range!="function")throw new Error("invalid interval: missing range method");return e}function LF(e,t){if(e=Ta(e,t),e&&typeof e.ceil!="function")throw new Error("invalid interval: missing ceil method");return e}function NF(e){return ga(e)&&typeof e?.floor=="function"&&e.floor()instanceof Date}function ga(e){return typeof e?.range=="function"}function xc(e){return e===void 0||Th(e)?e:{value:e}}function DF(e){return e==null?null:{transform:t=>we(t,e,Float64Array),label:yo(e)}}function hs(e){return e&&typeof e[Symbol.iterator]=="function"}function FT(e){for(let t of e)if(t!=null)return typeof t!="object"||t instanceof Date}function TE(e){for(let t of e){if(t==null)continue;let n=typeof t;return n==="string"||n==="boolean"}}function Fn(e){for(let t of e)if(t!=null)return t instanceof Date}function OF(e){for(let t of e)if(t!=null)return typeof t=="string"&&isNaN(t)&&xT(t)}function UF(e){for(let t of e)if(t!=null){if(typeof t!="string")return!1;if(t.trim())return!isNaN(t)}}function FF(e){for(let t of e)if(t!=null)return typeof t=="number"}function kT(e){return hh(e,kF)}function kF(e){return typeof e=="number"&&Number.isInteger(e)&&1500<=e&&e<=2500}function hh(e,t){let n;for(let i of e)if(i!=null){if(!t(i))return!1;n=!0}return n}var BF=new Set("none,currentcolor,transparent,aliceblue,antiquewhite,aqua,aquamarine,azure,beige,bisque,black,blanchedalmond,blue,blueviolet,brown,burlywood,cadetblue,chartreuse,chocolate,coral,cornflowerblue,cornsilk,crimson,cyan,darkblue,darkcyan,darkgoldenrod,darkgray,darkgreen,darkgrey,darkkhaki,darkmagenta,darkolivegreen,darkorange,darkorchid,darkred,darksalmon,darkseagreen,darkslateblue,darkslategray,darkslategrey,darkturquoise,darkviolet,deeppink,deepskyblue,dimgray,dimgrey,dodgerblue,firebrick,floralwhite,forestgreen,fuchsia,gainsboro,ghostwhite,gold,goldenrod,gray,green,greenyellow,grey,honeydew,hotpink,indianred,indigo,ivory,khaki,lavender,lavenderblush,lawngreen,lemonchiffon,lightblue,lightcoral,lightcyan,lightgoldenrodyellow,lightgray,lightgreen,lightgrey,lightpink,lightsalmon,lightseagreen,lightskyblue,lightslategray,lightslategrey,lightsteelblue,lightyellow,lime,limegreen,linen,magenta,maroon,mediumaquamarine,mediumblue,mediumorchid,mediumpurple,mediumseagreen,mediumslateblue,mediumspringgreen,mediumturquoise,mediumvioletred,midnightblue,mintcream,mistyrose,moccasin,navajowhite,navy,oldlace,olive,olivedrab,orange,orangered,orchid,palegoldenrod,palegreen,paleturquoise,palevioletred,papayawhip,peachpuff,peru,pink,plum,powderblue,purple,rebeccapurple,red,rosybrown,royalblue,saddlebrown,salmon,sandybrown,seagreen,seashell,sienna,silver,skyblue,slateblue,slategray,slategrey,snow,springgreen,steelblue,tan,teal,thistle,tomato,turquoise,violet,wheat,white,whitesmoke,yellow".split(","));function Ah(e){return typeof e!="string"?!1:(e=e.toLowerCase().trim(),/^#[0-9a-f]{3,8}$/.test(e)||/^(?:url|var|rgb|rgba|hsl|hsla|hwb|lab|lch|oklab|oklch|color|color-mix|light-dark)\(.*\)$/.test(e)||BF.has(e))}function zF(e){return typeof e=="number"&&(0<=e&&e<=1||isNaN(e))}function Un(e){return e==null||uc(e)}function uc(e){return/^\s*none\s*$/i.test(e)}function VF(e){return/^\s*round\s*$/i.test(e)}function Yy(e,t){return IT(e,t,["middle","top-left","top","top-right","right","bottom-right","bottom","bottom-left","left"])}function Ch(e="middle"){return Yy(e,"frameAnchor")}function BT(e={},...t){let n=e;for(let i of t)for(let r in i)if(n[r]===void 0){let s=i[r];n===e?n={...n,[r]:s}:n[r]=s}return n}function GF(e){console.warn("named iterables are deprecated; please use an object instead");let t=new Set;return Object.fromEntries(Array.from(e,n=>{let{name:i}=n;if(i==null)throw new Error("missing name");let r=`${i}`;if(r==="__proto__")throw new Error(`illegal name: ${r}`);if(t.has(r))throw new Error(`duplicate name: ${r}`);return t.add(r),[i,n]}))}function zT(e){return hs(e)?GF(e):e}function VT(e){return e===!0?e="frame":e===!1?e=null:!LT(e)&&e!=null&&(e=Li(e,"clip",["frame","sphere"]),e==="sphere"&&(e={type:"Sphere"})),e}function GT(e){return e&&typeof e.getChild=="function"&&typeof e.toArray=="function"&&e.schema&&Array.isArray(e.schema.fields)}function HT(e){return e&&typeof e.toArray=="function"&&e.type}function HF(e){return e&&(e.typeId===8||e.typeId===10)&&e.unit===1}var ir=Symbol("position"),zr=Symbol("color"),vc=Symbol("radius"),bc=Symbol("length"),Aa=Symbol("opacity"),Rh=Symbol("symbol"),WT=Symbol("projection"),Se=new Map([["x",ir],["y",ir],["fx",ir],["fy",ir],["r",vc],["color",zr],["opacity",Aa],["symbol",Rh],["length",bc],["projection",WT]]);function WF(e){return e===ir||e===WT}function $F(e){return e===ir||e===vc||e===bc||e===Aa}var XF=Math.sqrt(3),qF=2/XF,YF={draw(e,t){let n=Math.sqrt(t/Math.PI),i=n*qF,r=i/2;e.moveTo(0,i),e.lineTo(n,r),e.lineTo(n,-r),e.lineTo(0,-i),e.lineTo(-n,-r),e.lineTo(-n,r),e.closePath()}},E_=new Map([["asterisk",fy],["circle",ha],["cross",hy],["diamond",dy],["diamond2",py],["hexagon",YF],["plus",my],["square",gy],["square2",yy],["star",_y],["times",My],["triangle",xy],["triangle2",vy],["wye",by]]);function T_(e){return e&&typeof e.draw=="function"}function jF(e){return T_(e)?!0:typeof e!="string"?!1:E_.has(e.toLowerCase())}function A_(e){if(e==null||T_(e))return e;let t=E_.get(`${e}`.toLowerCase());if(t)return t;throw new Error(`invalid symbol: ${e}`)}function ZF(e){if(e==null||T_(e))return[void 0,e];if(typeof e=="string"){let t=E_.get(`${e}`.toLowerCase());if(t)return[void 0,t]}return[e,void 0]}function Mc({filter:e,sort:t,reverse:n,transform:i,initializer:r,...s}={},o){if(i===void 0&&(e!=null&&(i=$T(e)),t!=null&&!Ma(t)&&(i=Cy(i,C_(t))),n&&(i=Cy(i,XT))),o!=null&&r!=null)throw new Error("transforms cannot be applied after initializers");return{...s,...(t===null||Ma(t))&&{sort:t},transform:Cy(i,o)}}function wa({filter:e,sort:t,reverse:n,initializer:i,...r}={},s){return i===void 0&&(e!=null&&(i=$T(e)),t!=null&&!Ma(t)&&(i=Ry(i,C_(t))),n&&(i=Ry(i,XT))),{...r,...(t===null||Ma(t))&&{sort:t},initializer:Ry(i,s)}}function Cy(e,t){return e==null?t===null?void 0:t:t==null?e===null?void 0:e:function(n,i,r){return{data:n,facets:i}=e.call(this,n,i,r),t.call(this,ba(n),i,r)}}function Ry(e,t){return e==null?t===null?void 0:t:t==null?e===null?void 0:e:function(n,i,r,...s){let o,a,l,c,u,h;return{data:a=n,facets:l=i,channels:o}=e.call(this,n,i,r,...s),{data:u=a,facets:h=l,channels:c}=t.call(this,a,l,{...r,...o},...s),{data:u,facets:h,channels:{...o,...c}}}}function KF(e,t){return(e.initializer!=null?wa:Mc)(e,t)}function $T(e){return(t,n)=>{let i=we(t,e);return{data:t,facets:n.map(r=>r.filter(s=>i[s]))}}}function XT(e,t){return{data:e,facets:t.map(n=>n.slice().reverse())}}function JF(e,{sort:t,...n}={}){return{...(Th(e)&&e.channel!==void 0?wa:KF)(n,C_(e)),sort:Ma(t)?t:null}}function C_(e){return(typeof e=="function"&&e.length!==1?QF:t4)(e)}function QF(e){return(t,n)=>{let i=ho(t)?(r,s)=>e(t[r],t[s]):(r,s)=>e(t.get(r),t.get(s));return{data:t,facets:n.map(r=>r.slice().sort(i))}}}function t4(e){let t,n;({channel:t,value:e,order:n}={...xc(e)});let i=t?.startsWith("-");if(i&&(t=t.slice(1)),n===void 0&&(n=i?dh:Pi),typeof n!="function")switch(`${n}`.toLowerCase()){case"ascending":n=Pi;break;case"descending":n=dh;break;default:throw new Error(`invalid order: ${n}`)}return(r,s,o)=>{let a;if(t===void 0)a=we(r,e);else{if(o===void 0)throw new Error("channel sort requires an initializer");if(a=o[t],!a)return{};a=a.value}let l=(c,u)=>n(a[c],a[u]);return{data:r,facets:s.map(c=>c.slice().sort(l))}}}function e4(e={y:"count"},t={}){let{x:n=Ie}=t;if(n==null)throw new Error("missing channel: x");return R_(n,null,e,t)}function n4(e={x:"count"},t={}){let{y:n=Ie}=t;if(n==null)throw new Error("missing channel: y");return R_(null,n,e,t)}function i4(e={fill:"count"},t={}){let{x:n,y:i}=t;if([n,i]=go(n,i),n==null)throw new Error("missing channel: x");if(i==null)throw new Error("missing channel: y");return R_(n,i,e,t)}function R_(e,t,{data:n=L_,filter:i,sort:r,reverse:s,...o}={},a={}){o=o4(o,a),n=ZT(n,Ie),r=r==null?void 0:YT("sort",r,a),i=i==null?void 0:jT("filter",i,a);let[l,c]=On(e),[u,h]=On(t),{z:f,fill:d,stroke:p,x1:y,x2:m,y1:g,y2:v,...S}=a,[_,M]=On(f),[b]=Ii(d),[x]=Ii(p),[w,R]=On(b),[A,C]=On(x);return{..."z"in a&&{z:_||f},..."fill"in a&&{fill:w||d},..."stroke"in a&&{stroke:A||p},...Mc(S,(I,N,D)=>{let P=gh(we(I,e),D?.x),k=gh(we(I,t),D?.y),O=we(I,f),W=we(I,b),F=we(I,x),G=KT(o,{z:O,fill:W,stroke:F}),J=[],it=[],ct=P&&c([]),$=k&&h([]),lt=O&&M([]),ht=W&&R([]),st=F&&C([]),tt=0;for(let j of o)j.initialize(I);r&&r.initialize(I),i&&i.initialize(I);for(let j of N){let dt=[];for(let ot of o)ot.scope("facet",j);r&&r.scope("facet",j),i&&i.scope("facet",j);for(let[ot,Y]of ac(j,G))for(let[Pt,gt]of ac(Y,k))for(let[Dt,Nt]of ac(gt,P)){let Qt={data:I};if(P&&(Qt.x=Dt),k&&(Qt.y=Pt),G&&(Qt.z=ot),!(i&&!i.reduce(Nt,Qt))){dt.push(tt++),it.push(n.reduceIndex(Nt,I,Qt)),P&&ct.push(Dt),k&&$.push(Pt),O&&lt.push(G===O?ot:O[Nt[0]]),W&&ht.push(G===W?ot:W[Nt[0]]),F&&st.push(G===F?ot:F[Nt[0]]);for(let se of o)se.reduce(Nt,Qt);r&&r.reduce(Nt,Qt)}}J.push(dt)}return JT(J,r,s),{data:it,facets:J}}),...!ya(o,"x")&&(l?{x:l}:{x1:y,x2:m}),...!ya(o,"y")&&(u?{y:u}:{y1:g,y2:v}),...Object.fromEntries(o.map(({name:I,output:N})=>[I,N]))}}function ya(e,...t){for(let{name:n}of e)if(t.includes(n))return!0;return!1}function qT(e,t,n=P_){let i=Object.entries(e);return t.title!=null&&e.title===void 0&&i.push(["title",u4]),t.href!=null&&e.href===void 0&&i.push(["href",N_]),i.filter(([,r])=>r!==void 0).map(([r,s])=>s===null?r4(r):n(r,s,t))}function P_(e,t,n,i=I_){let r;fs(t)&&"reduce"in t&&(r=t.scale,t=t.reduce);let s=i(e,t,n),[o,a]=ph(s.label),l;return{name:e,output:r===void 0?o:{value:o,scale:r},initialize(c){s.initialize(c),l=a([])},scope(c,u){s.scope(c,u)},reduce(c,u){l.push(s.reduce(c,u))}}}function r4(e){return{name:e,initialize(){},scope(){},reduce(){}}}function I_(e,t,n,i=Ph){let r=PF(e,n),s=i(t,r),o,a;return{label:yo(s===yh?null:r,s.label),initialize(l){o=r===void 0?l:we(l,r),s.scope==="data"&&(a=s.reduceIndex(Br(l),o))},scope(l,c){s.scope===l&&(a=s.reduceIndex(c,o))},reduce(l,c){return s.scope==null?s.reduceIndex(l,o,c):s.reduceIndex(l,o,a,c)}}}function ac(e,t){return t?wl(e,n=>t[n]):[[,e]]}function Ph(e,t,n=s4){if(e==null)return n(e);if(typeof e.reduceIndex=="function")return e;if(typeof e.reduce=="function"&&fs(e))return l4(e);if(typeof e=="function")return c4(e);if(/^p\d{2}$/i.test(e))return Or(CF(e));switch(`${e}`.toLowerCase()){case"first":return N_;case"last":return f4;case"identity":return L_;case"count":return yh;case"distinct":return h4;case"sum":return t==null?yh:d4;case"proportion":return CE(t,"data");case"proportion-facet":return CE(t,"facet");case"deviation":return Or(Am);case"min":return Or(Ai);case"min-index":return Or(_1);case"max":return Or(Hn);case"max-index":return Or(y1);case"mean":return AE(Im);case"median":return AE(El);case"variance":return Or(Tm);case"mode":return Or(M1)}return n(e)}function s4(e){throw new Error(`invalid reduce: ${e}`)}function o4(e,t){return qT(e,t,YT)}function YT(e,t,n){return P_(e,t,n,jT)}function jT(e,t,n){return I_(e,t,n,ZT)}function ZT(e,t){return Ph(e,t,a4)}function a4(e){switch(`${e}`.toLowerCase()){case"x":return p4;case"y":return m4;case"z":return QT}throw new Error(`invalid group reduce: ${e}`)}function KT(e,t){for(let n in t){let i=t[n];if(i!==void 0&&!e.some(r=>r.name===n))return i}}function JT(e,t,n){if(t){let i=t.output.transform(),r=(s,o)=>Pi(i[s],i[o]);e.forEach(s=>s.sort(r))}n&&e.forEach(i=>i.reverse())}function l4(e){return console.warn("deprecated reduce interface; implement reduceIndex instead."),{...e,reduceIndex:e.reduce.bind(e)}}function c4(e){return{reduceIndex(t,n,i){return e(w_(n,t),i)}}}function Or(e){return{reduceIndex(t,n){return e(t,i=>n[i])}}}function AE(e){return{reduceIndex(t,n){let i=e(t,r=>n[r]);return Fn(n)?new Date(i):i}}}var L_={reduceIndex(e,t){return w_(t,e)}},N_={reduceIndex(e,t){return t[e[0]]}},u4={reduceIndex(e,t){let i=Ml(Hs(e,s=>s.length,s=>t[s]),Xy),r=i.slice(-5).reverse();if(r.length<i.length){let s=i.slice(0,-4);r[4]=[`\u2026 ${s.length.toLocaleString("en-US")} more`,qi(s,Xy)]}return r.map(([s,o])=>`${s} (${o.toLocaleString("en-US")})`).join(`
`)}},f4={reduceIndex(e,t){return t[e[e.length-1]]}},yh={label:"Frequency",reduceIndex(e){return e.length}},h4={label:"Distinct",reduceIndex(e,t){let n=new Gs;for(let i of e)n.add(t[i]);return n.size}},d4=Or(qi);function CE(e,t){return e==null?{scope:t,label:"Frequency",reduceIndex:(n,i,r=1)=>n.length/r}:{scope:t,reduceIndex:(n,i,r=1)=>qi(n,s=>i[s])/r}}var p4={reduceIndex(e,t,{x:n}){return n}},m4={reduceIndex(e,t,{y:n}){return n}},QT={reduceIndex(e,t,{z:n}){return n}};function fc(e,{scale:t,type:n,value:i,filter:r,hint:s,label:o=yo(i)},a){return s===void 0&&typeof i?.transform=="function"&&(s=i.hint),tA(a,{scale:t,type:n,value:we(e,i),label:o,filter:r,hint:s})}function g4(e,t){return Object.fromEntries(Object.entries(e).map(([n,i])=>[n,fc(t,i,n)]))}function y4(e,t){let n=Object.fromEntries(Object.entries(e).map(([i,{scale:r,value:s}])=>{let o=r==null?null:t[r];return[i,o==null?s:De(s,o)]}));return n.channels=e,n}function tA(e,t){let{scale:n,value:i}=t;if(n===!0||n==="auto")switch(e){case"fill":case"stroke":case"color":t.scale=n!==!0&&hh(i,Ah)?null:"color",t.defaultScale="color";break;case"fillOpacity":case"strokeOpacity":case"opacity":t.scale=n!==!0&&hh(i,zF)?null:"opacity",t.defaultScale="opacity";break;case"symbol":n!==!0&&hh(i,jF)?(t.scale=null,t.value=De(i,A_)):t.scale="symbol",t.defaultScale="symbol";break;default:t.scale=Se.has(e)?e:null;break}else if(n===!1)t.scale=null;else if(n!=null&&!Se.has(n))throw new Error(`unknown scale: ${n}`);return t}function _4(e,t,n,i,r){let{order:s,reverse:o,reduce:a=!0,limit:l}=r;for(let c in r){if(!Se.has(c))continue;let{value:u,order:h=s,reverse:f=o,reduce:d=a,limit:p=l}=xc(r[c]),y=u?.startsWith("-");if(y&&(u=u.slice(1)),h=h===void 0?y!==(u==="width"||u==="height")?nA:eA:b4(h),d==null||d===!1)continue;let m=c==="fx"||c==="fy"?v4(t,i[c]):x4(n,c);if(!m)throw new Error(`missing channel for scale: ${c}`);let g=m.value,[v=0,S=1/0]=hs(p)?p:p<0?[p]:[0,p];if(u==null)m.domain=()=>{let _=Array.from(new Gs(g));return f&&(_=_.reverse()),(v!==0||S!==1/0)&&(_=_.slice(v,S)),_};else{let _=u==="data"?e:u==="height"?RE(n,"y1","y2"):u==="width"?RE(n,"x1","x2"):jy(n,u,u==="y"?"y2":u==="x"?"x2":void 0),M=Ph(d===!0?"max":d,_);m.domain=()=>{let b=p1(Br(g),x=>M.reduceIndex(x,_),x=>g[x]);return h&&b.sort(h),f&&b.reverse(),(v!==0||S!==1/0)&&(b=b.slice(v,S)),b.map(CT)}}}}function x4(e,t){for(let n in e){let i=e[n];if(i.scale===t)return i}}function v4(e,t){let n=e.original;if(n===e)return t;let i=t.value,r=t.value=[];for(let s=0;s<n.length;++s){let o=i[n[s][0]];for(let a of e[s])r[a]=o}return t}function RE(e,t,n){let i=jy(e,t),r=jy(e,n);return De(r,(s,o)=>Math.abs(s-i[o]),Float64Array)}function jy(e,t,n){let i=e[t];if(!i&&n!==void 0&&(i=e[n]),i)return i.value;throw new Error(`missing channel: ${t}`)}function b4(e){if(e==null||typeof e=="function")return e;switch(`${e}`.toLowerCase()){case"ascending":return eA;case"descending":return nA}throw new Error(`invalid order: ${e}`)}function eA([e,t],[n,i]){return Pi(t,i)||Pi(e,n)}function nA([e,t],[n,i]){return dh(t,i)||Pi(e,n)}function PE(e,t){let n=e[t];if(n){for(;n.source;)n=n.source;return n.source===null?null:n}}function D_(e={}){let{document:t=typeof window<"u"?window.document:void 0,clip:n}=e;return{document:t,clip:VT(n)}}function Oe(e,{document:t}){return wr(Al(e).call(t.documentElement))}var Zy=0,Ky;function M4(){let e=Zy;return Zy=0,Ky=void 0,e}function us(e){e!==Ky&&(Ky=e,console.warn(e),++Zy)}var iA=Math.PI,Lr=2*iA,Py=.618;function w4({projection:e,inset:t=0,insetTop:n=t,insetRight:i=t,insetBottom:r=t,insetLeft:s=t}={},o){if(e==null)return;if(typeof e.stream=="function")return S4(e);let a,l,c="frame";if(fs(e)){let b;if({type:e,domain:l,inset:b,insetTop:n=b!==void 0?b:n,insetRight:i=b!==void 0?b:i,insetBottom:r=b!==void 0?b:r,insetLeft:s=b!==void 0?b:s,clip:c=c,...a}=e,e==null)return}typeof e!="function"&&({type:e}=Jy(e));let{width:u,height:h,marginLeft:f,marginRight:d,marginTop:p,marginBottom:y}=o,m=u-f-d-s-i,g=h-p-y-n-r;if(e=e?.({width:m,height:g,clip:c,...a}),e==null)return;c=E4(c,f,p,u-d,h-y);let v=f+s,S=p+n,_,M=1;if(l!=null){let[[b,x],[w,R]]=Pf(e).bounds(l);M=Math.min(m/(w-b),g/(R-x)),M>0?(v-=(M*(b+w)-m)/2,S-=(M*(x+R)-g)/2,_=A4(M,v,S)):us("Warning: the projection could not be fit to the specified domain; using the default scale.")}return _??=sA(v,S),{stream(b){return e.stream(_.stream(c(b)))},apply(b){let x=null;return this.stream({point:(...w)=>x=w}).point(...b),x},...e.invert&&{invert(b){return e.invert(_.invert(b))}}}}function S4(e){return typeof e=="function"?{stream:t=>e.stream(t),apply:t=>e(t),...e.invert&&{invert:t=>e.invert(t)}}:e}function Jy(e){switch(`${e}`.toLowerCase()){case"albers-usa":return Ri(gw,.7463,.4673);case"albers":return nh(Eg,.7463,.4673);case"azimuthal-equal-area":return Ri(xw,4,4);case"azimuthal-equidistant":return Ri(bw,Lr,Lr);case"conic-conformal":return nh(Sw,Lr,Lr);case"conic-equal-area":return nh(Wl,6.1702,2.9781);case"conic-equidistant":return nh(Tw,7.312,3.6282);case"equal-earth":return Ri(Cw,5.4133,2.6347);case"equirectangular":return Ri(Ew,Lr,iA);case"gnomonic":return Ri(Pw,3.4641,3.4641);case"identity":return{type:rA};case"reflect-y":return{type:T4};case"mercator":return Ri(Mw,Lr,Lr);case"orthographic":return Ri(Lw,2,2);case"stereographic":return Ri(Dw,2,2);case"transverse-mercator":return Ri(Uw,Lr,Lr);default:throw new Error(`unknown projection type: ${e}`)}}function E4(e,t,n,i,r){if(e===!1||e==null||typeof e=="number")return s=>s;if(e===!0&&(e="frame"),`${e}`.toLowerCase()==="frame")return bg(t,n,i,r);throw new Error(`unknown projection clip type: ${e}`)}function Ri(e,t,n){return{type:({width:i,height:r,rotate:s,precision:o=.15,clip:a})=>{let l=e();return o!=null&&l.precision?.(o),s!=null&&l.rotate?.(s),typeof a=="number"&&l.clipAngle?.(a),i!=null&&(l.scale(Math.min(i/t,r/n)),l.translate([i/2,r/2])),l},aspectRatio:n/t}}function nh(e,t,n){let{type:i,aspectRatio:r}=Ri(e,t,n);return{type:s=>{let{parallels:o,domain:a,width:l,height:c}=s,u=i(s);return o!=null&&(u.parallels(o),a===void 0&&l!=null&&u.fitSize([l,c],{type:"Sphere"})),u},aspectRatio:r}}var rA=Fr({stream:e=>e,invert:e=>e}),T4=Fr({...$l({point(e,t){this.stream.point(e,-t)}}),invert:([e,t])=>[e,-t]});function sA(e,t){return e===0&&t===0?rA():{...$l({point(n,i){this.stream.point(n+e,i+t)}}),invert:([n,i])=>[n-e,i-t]}}function A4(e,t,n){return e===1?sA(t,n):{...$l({point(i,r){this.stream.point(i*e+t,r*e+n)}}),invert:([i,r])=>[(i-t)/e,(r-n)/e]}}function C4(e,t,n,i){let r=n[e],s=n[t],o=r.length,a=n[e]=new Float64Array(o).fill(NaN),l=n[t]=new Float64Array(o).fill(NaN),c,u=i.stream({point(h,f){a[c]=h,l[c]=f}});for(c=0;c<o;++c)u.point(r[c],s[c])}function R4({projection:e}={}){return e==null?!1:typeof e.stream=="function"?!0:(fs(e)&&(e=e.type),e!=null)}function P4(e){if(typeof e?.stream=="function")return Py;if(fs(e)){let t,n;if({domain:t,type:e,...n}=e,t!=null&&e!=null){let i=typeof e=="string"?Jy(e).type:e,[[r,s],[o,a]]=Pf(i({...n,width:100,height:100})).bounds(t),l=(a-s)/(o-r);return l&&isFinite(l)?l<.2?.2:l>5?5:l:Py}}if(e!=null){if(typeof e!="function"){let{aspectRatio:t}=Jy(e);if(t)return t}return Py}}function I4(e){let t=[],n=[],i={scale:"x",value:t},r={scale:"y",value:n},s={point(o,a){t.push(o),n.push(a)},lineStart(){},lineEnd(){},polygonStart(){},polygonEnd(){},sphere(){}};for(let o of e.value)is(o,s);return[i,r]}function L4({x:e,y:t}){if(e||t)return e??=n=>n,t??=n=>n,$l({point(n,i){this.stream.point(e(n),t(i))}})}var oA=new Map([["accent",bS],["category10",vS],["dark2",MS],["observable10",wS],["paired",SS],["pastel1",ES],["pastel2",TS],["set1",AS],["set2",CS],["set3",RS],["tableau10",PS]]);function N4(e){return e!=null&&oA.has(`${e}`.toLowerCase())}var IE=new Map([...oA,["brbg",Nr(Qg,t0)],["prgn",Nr(e0,n0)],["piyg",Nr(i0,r0)],["puor",Nr(s0,o0)],["rdbu",Nr(Wf,ec)],["rdgy",Nr(a0,l0)],["rdylbu",Nr($f,nc)],["rdylgn",Nr(c0,u0)],["spectral",Nr(f0,h0)],["burd",LE(Wf,ec)],["buylrd",LE($f,nc)],["blues",Ye(F0,k0)],["greens",Ye(B0,z0)],["greys",Ye(V0,G0)],["oranges",Ye(q0,Y0)],["purples",Ye(H0,W0)],["reds",Ye($0,X0)],["turbo",Dr(ey)],["viridis",Dr(ny)],["magma",Dr(iy)],["inferno",Dr(ry)],["plasma",Dr(sy)],["cividis",Dr(j0)],["cubehelix",Dr(Z0)],["warm",Dr(K0)],["cool",Dr(J0)],["bugn",Ye(d0,p0)],["bupu",Ye(m0,g0)],["gnbu",Ye(y0,_0)],["orrd",Ye(x0,v0)],["pubu",Ye(w0,S0)],["pubugn",Ye(b0,M0)],["purd",Ye(E0,T0)],["rdpu",Ye(A0,C0)],["ylgn",Ye(I0,L0)],["ylgnbu",Ye(R0,P0)],["ylorbr",Ye(N0,D0)],["ylorrd",Ye(O0,U0)],["rainbow",NE(Q0)],["sinebow",NE(ty)]]);function Ye(e,t){return({length:n})=>n===1?[e[3][1]]:n===2?[e[3][1],e[3][2]]:(n=Math.max(3,Math.floor(n)),n>9?Xn(t,n):e[n])}function Nr(e,t){return({length:n})=>n===2?[e[3][0],e[3][2]]:(n=Math.max(3,Math.floor(n)),n>11?Xn(t,n):e[n])}function LE(e,t){return({length:n})=>n===2?[e[3][2],e[3][0]]:(n=Math.max(3,Math.floor(n)),n>11?Xn(i=>t(1-i),n):e[n].slice().reverse())}function Dr(e){return({length:t})=>Xn(e,Math.max(2,Math.floor(t)))}function NE(e){return({length:t})=>Xn(e,Math.floor(t)+1).slice(0,-1)}function aA(e){let t=`${e}`.toLowerCase();if(!IE.has(t))throw new Error(`unknown ordinal scheme: ${t}`);return IE.get(t)}function Ih(e,t){let n=aA(e),i=typeof n=="function"?n({length:t}):n;return i.length!==t?i.slice(0,t):i}function D4(e,t="greys"){let n=new Set,[i,r]=Ih(t,2);for(let s of e)if(s!=null)if(s===!0)n.add(r);else if(s===!1)n.add(i);else return;return[...n]}var DE=new Map([["brbg",t0],["prgn",n0],["piyg",r0],["puor",o0],["rdbu",ec],["rdgy",l0],["rdylbu",nc],["rdylgn",u0],["spectral",h0],["burd",e=>ec(1-e)],["buylrd",e=>nc(1-e)],["blues",k0],["greens",z0],["greys",G0],["purples",W0],["reds",X0],["oranges",Y0],["turbo",ey],["viridis",ny],["magma",iy],["inferno",ry],["plasma",sy],["cividis",j0],["cubehelix",Z0],["warm",K0],["cool",J0],["bugn",p0],["bupu",g0],["gnbu",_0],["orrd",v0],["pubugn",M0],["pubu",S0],["purd",T0],["rdpu",C0],["ylgnbu",P0],["ylgn",L0],["ylorbr",D0],["ylorrd",U0],["rainbow",Q0],["sinebow",ty]]);function O_(e){let t=`${e}`.toLowerCase();if(!DE.has(t))throw new Error(`unknown quantitative scheme: ${t}`);return DE.get(t)}var O4=new Set(["brbg","prgn","piyg","puor","rdbu","rdgy","rdylbu","rdylgn","spectral","burd","buylrd"]);function U4(e){return e!=null&&O4.has(`${e}`.toLowerCase())}var lA=e=>t=>e(1-t),Iy=[0,1],OE=new Map([["number",Ze],["rgb",ea],["hsl",mM],["hcl",_M],["lab",gM]]);function cA(e){let t=`${e}`.toLowerCase();if(!OE.has(t))throw new Error(`unknown interpolator: ${t}`);return OE.get(t)}function wc(e,t,n,{type:i,nice:r,clamp:s,zero:o,domain:a=fA(e,n),unknown:l,round:c,scheme:u,interval:h,range:f=Se.get(e)===vc?q4(n,a):Se.get(e)===bc?Y4(n,a):Se.get(e)===Aa?Iy:void 0,interpolate:d=Se.get(e)===zr?u==null&&f!==void 0?ea:O_(u!==void 0?u:i==="cyclical"?"rainbow":"turbo"):c?Il:Ze,reverse:p}){if(a=UE(a),h=Ta(h,i),(i==="cyclical"||i==="sequential")&&(i="linear"),typeof d!="function"&&(d=cA(d)),p=!!p,f!==void 0){let y=a.length,m=(f=UE(f)).length;if(y!==m){if(d.length===1)throw new Error("invalid piecewise interpolator");d=ia(d,f),f=void 0}}if(d.length===1?(p&&(d=lA(d),p=!1),f===void 0&&(f=Float64Array.from(a,(y,m)=>m/(a.length-1)),f.length===2&&(f=Iy)),t.interpolate((f===Iy?Fr:F_)(d))):t.interpolate(d),o){let[y,m]=Wn(a);(y>0||m<0)&&(a=lc(a),(xa(a)||1)===Math.sign(y)?a[0]=0:a[a.length-1]=0)}return p&&(a=Tl(a)),t.domain(a).unknown(l),r&&(t.nice(F4(r,i)),a=t.domain()),f!==void 0&&t.range(f),s&&t.clamp(s),{type:i,domain:a,range:f,scale:t,interpolate:d,interval:h}}function UE(e){return e=mo(e),e.length>=2?e:[e[0],e[0]]}function F4(e,t){return e===!0?void 0:typeof e=="number"?e:LF(e,t)}function k4(e,t,n){return wc(e,Bf(),t,n)}function B4(e,t,n){return uA(e,t,{...n,exponent:.5})}function uA(e,t,{exponent:n=1,...i}){return wc(e,$g().exponent(n),t,{...i,type:"pow"})}function z4(e,t,{base:n=10,domain:i=j4(t),...r}){return wc(e,Hg().base(n),t,{...r,domain:i})}function V4(e,t,{constant:n=1,...i}){return wc(e,Wg().constant(n),t,i)}function G4(e,t,{range:n,quantiles:i=n===void 0?5:(n=[...n]).length,n:r=i,scheme:s="rdylbu",domain:o=Z4(t),unknown:a,interpolate:l,reverse:c}){return n===void 0&&(n=l!==void 0?Xn(l,r):Se.get(e)===zr?Ih(s,r):void 0),o.length>0&&(o=Xg(o,n===void 0?{length:r}:n).quantiles()),U_(e,t,{domain:o,range:n,reverse:c,unknown:a})}function H4(e,t,{range:n,n:i=n===void 0?5:(n=[...n]).length,scheme:r="rdylbu",domain:s=fA(e,t),unknown:o,interpolate:a,reverse:l}){let[c,u]=Wn(s),h;return n===void 0?(h=Ws(c,u,i),h[0]<=c&&h.splice(0,1),h[h.length-1]>=u&&h.pop(),i=h.length+1,n=a!==void 0?Xn(a,i):Se.get(e)===zr?Ih(r,i):void 0):(h=Xn(Ze(c,u),i+1).slice(1,-1),c instanceof Date&&(h=h.map(f=>new Date(f)))),xa(mo(s))<0&&h.reverse(),U_(e,t,{domain:h,range:n,reverse:l,unknown:o})}function U_(e,t,{domain:n=[0],unknown:i,scheme:r="rdylbu",interpolate:s,range:o=s!==void 0?Xn(s,n.length+1):Se.get(e)===zr?Ih(r,n.length+1):void 0,reverse:a}){n=mo(n);let l=xa(n);if(!isNaN(l)&&!W4(n,l))throw new Error(`the ${e} scale has a non-monotonic domain`);return a&&(o=Tl(o)),{type:"threshold",scale:qg(l<0?Tl(n):n,o===void 0?[]:o).unknown(i),domain:n,range:o}}function W4(e,t){for(let n=1,i=e.length,r=e[0];n<i;++n){let s=Xo(r,r=e[n]);if(s!==0&&s!==t)return!1}return!0}function $4(e){return{type:"identity",scale:$F(Se.get(e))?Gg():t=>t}}function hc(e,t=_T){return e.length?[Ai(e,({value:n})=>n===void 0?n:Ai(n,t)),Hn(e,({value:n})=>n===void 0?n:Hn(n,t))]:[0,1]}function fA(e,t){let n=Se.get(e);return(n===vc||n===Aa||n===bc?X4:hc)(t)}function X4(e){return[0,e.length?Hn(e,({value:t})=>t===void 0?t:Hn(t,_T)):1]}function q4(e,t){let n=e.find(({radius:o})=>o!==void 0);if(n!==void 0)return[0,n.radius];let i=Qr(e,.5,({value:o})=>o===void 0?NaN:Qr(o,.25,wh)),r=t.map(o=>3*Math.sqrt(o/i)),s=30/Hn(r);return s<1?r.map(o=>o*s):r}function Y4(e,t){let n=El(e,({value:s})=>s===void 0?NaN:El(s,Math.abs)),i=t.map(s=>12*s/n),r=60/Hn(i);return r<1?i.map(s=>s*r):i}function j4(e){for(let{value:t}of e)if(t!==void 0)for(let n of t){if(n>0)return hc(e,wh);if(n<0)return hc(e,m_)}return[1,10]}function Z4(e){let t=[];for(let{value:n}of e)if(n!==void 0)for(let i of n)t.push(i);return t}function F_(e){return(t,n)=>i=>e(t+i*(n-t))}function Lh(e,t,n,i,{type:r,nice:s,clamp:o,domain:a=hc(i),unknown:l,pivot:c=0,scheme:u,range:h,symmetric:f=!0,interpolate:d=Se.get(e)===zr?u==null&&h!==void 0?ea:O_(u!==void 0?u:"rdbu"):Ze,reverse:p}){c=+c,a=mo(a);let[y,m]=a;if(a.length>2&&us(`Warning: the diverging ${e} scale domain contains extra elements.`),Xo(y,m)<0&&([y,m]=[m,y],p=!p),y=Math.min(y,c),m=Math.max(m,c),typeof d!="function"&&(d=cA(d)),h!==void 0&&(d=d.length===1?F_(d)(...h):ia(d,h)),p&&(d=lA(d)),f){let g=n.apply(c),v=g-n.apply(y),S=n.apply(m)-g;v<S?y=n.invert(g-S):v>S&&(m=n.invert(g+v))}return t.domain([y,c,m]).unknown(l).interpolator(d),o&&t.clamp(o),s&&t.nice(s),{type:r,domain:[y,m],pivot:c,interpolate:d,scale:t}}function K4(e,t,n){return Lh(e,jg(),e5,t,n)}function J4(e,t,n){return hA(e,t,{...n,exponent:.5})}function hA(e,t,{exponent:n=1,...i}){return Lh(e,Jg().exponent(n=+n),r5(n),t,{...i,type:"diverging-pow"})}function Q4(e,t,{base:n=10,pivot:i=1,domain:r=hc(t,i<0?m_:wh),...s}){return Lh(e,Zg().base(n=+n),n5,t,{domain:r,pivot:i,...s})}function t5(e,t,{constant:n=1,...i}){return Lh(e,Kg().constant(n=+n),s5(n),t,i)}var e5={apply(e){return e},invert(e){return e}},n5={apply:Math.log,invert:Math.exp},i5={apply(e){return Math.sign(e)*Math.sqrt(Math.abs(e))},invert(e){return Math.sign(e)*(e*e)}};function r5(e){return e===.5?i5:{apply(t){return Math.sign(t)*Math.pow(Math.abs(t),e)},invert(t){return Math.sign(t)*Math.pow(Math.abs(t),1/e)}}}function s5(e){return{apply(t){return Math.sign(t)*Math.log1p(Math.abs(t/e))},invert(t){return Math.sign(t)*Math.expm1(Math.abs(t))*e}}}function dA(e,t,n,i){return wc(e,t,n,i)}function o5(e,t,n){return dA(e,_S(),t,n)}function a5(e,t,n){return dA(e,xS(),t,n)}var Sc=Symbol("ordinal");function pA(e,t,n,{type:i,interval:r,domain:s,range:o,reverse:a,hint:l}){return r=Ta(r,i),s===void 0&&(s=gA(n,r,e)),(i==="categorical"||i===Sc)&&(i="ordinal"),a&&(s=Tl(s)),s=t.domain(s).domain(),o!==void 0&&(typeof o=="function"&&(o=o(s)),t.range(o)),{type:i,domain:s,range:o,scale:t,hint:l,interval:r}}function l5(e,t,{type:n,interval:i,domain:r,range:s,scheme:o,unknown:a,...l}){i=Ta(i,n),r===void 0&&(r=gA(t,i,e));let c;if(Se.get(e)===Rh)c=f5(t),s=s===void 0?h5(c):De(s,A_);else if(Se.get(e)===zr){if(s===void 0&&(n==="ordinal"||n===Sc)&&(s=D4(r,o),s!==void 0&&(o=void 0)),o===void 0&&s===void 0&&(o=n==="ordinal"?"turbo":"observable10"),o!==void 0)if(s!==void 0){let u=O_(o),h=s[0],f=s[1]-s[0];s=({length:d})=>Xn(p=>u(h+f*p),d)}else s=aA(o)}else Se.get(e)===Aa&&s===void 0&&(s=({length:u})=>Xn(h=>h,u));if(a===Of)throw new Error(`implicit unknown on ${e} scale is not supported`);return pA(e,Ff().unknown(a),t,{...l,type:n,domain:r,range:s,hint:c})}function c5(e,t,{align:n=.5,padding:i=.5,...r}){return mA(hS().align(n).padding(i),t,r,e)}function u5(e,t,{align:n=.5,padding:i=.1,paddingInner:r=i,paddingOuter:s=e==="fx"||e==="fy"?0:i,...o}){return mA(Jl().align(n).paddingInner(r).paddingOuter(s),t,o,e)}function mA(e,t,n,i){let{round:r}=n;return r!==void 0&&e.round(r=!!r),e=pA(i,e,t,n),e.round=r,e}function gA(e,t,n){let i=new Gs;for(let{value:r,domain:s}of e){if(s!==void 0)return s();if(r!==void 0)for(let o of r)i.add(o)}if(n==="opacity"&&i.add(0),t!==void 0){let[r,s]=Wn(i).map(t.floor,t);return t.range(r,t.offset(s))}if(i.size>1e4&&Se.get(n)===ir)throw new Error(`implicit ordinal domain of ${n} scale has more than 10,000 values`);return Ml(i,Pi)}function FE(e,t){let n;for(let{hint:i}of e){let r=i?.[t];if(r!==void 0){if(n===void 0)n=r;else if(n!==r)return}}return n}function f5(e){return{fill:FE(e,"fill"),stroke:FE(e,"stroke")}}function h5(e){return Un(e.fill)?YS:qS}function Qy(e,{label:t,inset:n=0,insetTop:i=n,insetRight:r=n,insetBottom:s=n,insetLeft:o=n,round:a,nice:l,clamp:c,zero:u,align:h,padding:f,projection:d,facet:{label:p=t}={},...y}={}){let m={};for(let[g,v]of e){let S=y[g],_=y5(g,v,{round:Se.get(g)===ir?a:void 0,nice:l,clamp:c,zero:u,align:h,padding:f,projection:d,...S});if(_){let{label:M=g==="fx"||g==="fy"?p:t,percent:b,transform:x,inset:w,insetTop:R=w!==void 0?w:g==="y"?i:0,insetRight:A=w!==void 0?w:g==="x"?r:0,insetBottom:C=w!==void 0?w:g==="y"?s:0,insetLeft:I=w!==void 0?w:g==="x"?o:0}=S||{};if(x==null)x=void 0;else if(typeof x!="function")throw new Error("invalid scale transform; not a function");_.percent=!!b,_.label=M===void 0?p5(v,_):M,_.transform=x,g==="x"||g==="fx"?(_.insetLeft=+I,_.insetRight=+A):(g==="y"||g==="fy")&&(_.insetTop=+R,_.insetBottom=+C),m[g]=_}}return m}function kE(e){let t={},n={scales:t};for(let[i,r]of Object.entries(e)){let{scale:s,type:o,interval:a,label:l}=r;t[i]=M5(r),n[i]=s,s.type=o,a!=null&&(s.interval=a),l!=null&&(s.label=l)}return n}function d5(e,t){let{x:n,y:i,fx:r,fy:s}=e,o=r||s?k_(t):t;r&&BE(r,o),s&&zE(s,o);let a=r||s?yA(e,t):t;n&&BE(n,a),i&&zE(i,a)}function p5(e=[],t){let n;for(let{label:i}of e)if(i!==void 0){if(n===void 0)n=i;else if(n!==i)return}if(n!==void 0)return!_o(t)&&t.percent&&(n=`${n} (%)`),{inferred:!0,toString:()=>n}}function m5(e){return Math.sign(xa(e.domain()))*Math.sign(xa(e.range()))}function k_(e){let{marginTop:t,marginRight:n,marginBottom:i,marginLeft:r,width:s,height:o,facet:{marginTop:a,marginRight:l,marginBottom:c,marginLeft:u}}=e;return{marginTop:Math.max(t,a),marginRight:Math.max(n,l),marginBottom:Math.max(i,c),marginLeft:Math.max(r,u),width:s,height:o}}function yA({fx:e,fy:t},n){let{marginTop:i,marginRight:r,marginBottom:s,marginLeft:o,width:a,height:l}=k_(n);return{marginTop:i,marginRight:r,marginBottom:s,marginLeft:o,width:e?e.scale.bandwidth()+o+r:a,height:t?t.scale.bandwidth()+i+s:l,facet:{width:a,height:l}}}function BE(e,t){if(e.range===void 0){let{insetLeft:n,insetRight:i}=e,{width:r,marginLeft:s=0,marginRight:o=0}=t,a=s+n,l=r-o-i;e.range=[a,Math.max(a,l)],_o(e)||(e.range=xA(e)),e.scale.range(e.range)}_A(e)}function zE(e,t){if(e.range===void 0){let{insetTop:n,insetBottom:i}=e,{height:r,marginTop:s=0,marginBottom:o=0}=t,a=s+n,l=r-o-i;e.range=[Math.max(a,l),a],_o(e)?e.range.reverse():e.range=xA(e),e.scale.range(e.range)}_A(e)}function _A(e){e.round===void 0&&x5(e)&&g5(e)<=30&&e.scale.round(!0)}function g5({scale:e}){let t=e.domain().length,[n,i]=e.range(),r=e.paddingInner?e.paddingInner():1,s=e.paddingOuter?e.paddingOuter():e.padding(),o=t-r,a=Math.abs(i-n)/Math.max(1,o+s*2);return(a-Math.floor(a))*o}function xA(e){let t=e.scale.domain().length+vA(e);if(!(t>2))return e.range;let[n,i]=e.range;return Array.from({length:t},(r,s)=>n+s/(t-1)*(i-n))}function y5(e,t=[],n={}){let i=_5(e,t,n);if(n.type===void 0&&n.domain===void 0&&n.range===void 0&&n.interval==null&&e!=="fx"&&e!=="fy"&&_o({type:i})){let r=t.map(({value:s})=>s).filter(s=>s!==void 0);r.some(Fn)?us(`Warning: some data associated with the ${e} scale are dates. Dates are typically associated with a "utc" or "time" scale rather than a "${pa(i)}" scale. If you are using a bar mark, you probably want a rect mark with the interval option instead; if you are using a group transform, you probably want a bin transform instead. If you want to treat this data as ordinal, you can specify the interval of the ${e} scale (e.g., d3.utcDay), or you can suppress this warning by setting the type of the ${e} scale to "${pa(i)}".`):r.some(OF)?us(`Warning: some data associated with the ${e} scale are strings that appear to be dates (e.g., YYYY-MM-DD). If these strings represent dates, you should parse them to Date objects. Dates are typically associated with a "utc" or "time" scale rather than a "${pa(i)}" scale. If you are using a bar mark, you probably want a rect mark with the interval option instead; if you are using a group transform, you probably want a bin transform instead. If you want to treat this data as ordinal, you can suppress this warning by setting the type of the ${e} scale to "${pa(i)}".`):r.some(UF)&&us(`Warning: some data associated with the ${e} scale are strings that appear to be numbers. If these strings represent numbers, you should parse or coerce them to numbers. Numbers are typically associated with a "linear" scale rather than a "${pa(i)}" scale. If you want to treat this data as ordinal, you can specify the interval of the ${e} scale (e.g., 1 for integers), or you can suppress this warning by setting the type of the ${e} scale to "${pa(i)}".`)}switch(n.type=i,i){case"diverging":case"diverging-sqrt":case"diverging-pow":case"diverging-log":case"diverging-symlog":case"cyclical":case"sequential":case"linear":case"sqrt":case"threshold":case"quantile":case"pow":case"log":case"symlog":n=ih(t,n,va);break;case"identity":switch(Se.get(e)){case ir:n=ih(t,n,va);break;case Rh:n=ih(t,n,v5);break}break;case"utc":case"time":n=ih(t,n,RT);break}switch(i){case"diverging":return K4(e,t,n);case"diverging-sqrt":return J4(e,t,n);case"diverging-pow":return hA(e,t,n);case"diverging-log":return Q4(e,t,n);case"diverging-symlog":return t5(e,t,n);case"categorical":case"ordinal":case Sc:return l5(e,t,n);case"cyclical":case"sequential":case"linear":return k4(e,t,n);case"sqrt":return B4(e,t,n);case"threshold":return U_(e,t,n);case"quantile":return G4(e,t,n);case"quantize":return H4(e,t,n);case"pow":return uA(e,t,n);case"log":return z4(e,t,n);case"symlog":return V4(e,t,n);case"utc":return a5(e,t,n);case"time":return o5(e,t,n);case"point":return c5(e,t,n);case"band":return u5(e,t,n);case"identity":return $4(e);case void 0:return;default:throw new Error(`unknown scale type: ${i}`)}}function pa(e){return typeof e=="symbol"?e.description:e}function VE(e){return typeof e=="string"?`${e}`.toLowerCase():e}var GE={toString:()=>"projection"};function _5(e,t,{type:n,domain:i,range:r,scheme:s,pivot:o,projection:a}){if(n=VE(n),e==="fx"||e==="fy")return"band";(e==="x"||e==="y")&&a!=null&&(n=GE);for(let u of t){let h=VE(u.type);if(h!==void 0){if(n===void 0)n=h;else if(n!==h)throw new Error(`scale incompatible with channel: ${n} !== ${h}`)}}if(n===GE)return;if(n!==void 0)return n;if(i===void 0&&!t.some(({value:u})=>u!==void 0))return;let l=Se.get(e);if(l===vc)return"sqrt";if(l===Aa||l===bc)return"linear";if(l===Rh)return"ordinal";let c=(i??r)?.length;if(c<2||c>2)return Ly(l);if(i!==void 0){if(TE(i))return Ly(l);if(Fn(i))return"utc"}else{let u=t.map(({value:h})=>h).filter(h=>h!==void 0);if(u.some(TE))return Ly(l);if(u.some(Fn))return"utc"}if(l===zr){if(o!=null||U4(s))return"diverging";if(N4(s))return"categorical"}return"linear"}function Ly(e){switch(e){case ir:return"point";case zr:return Sc;default:return"ordinal"}}function _o({type:e}){return e==="ordinal"||e==="point"||e==="band"||e===Sc}function vA({type:e}){return e==="threshold"}function x5({type:e}){return e==="point"||e==="band"}function or(e){if(e===void 0)return!0;let t=e.domain(),n=e(t[0]);for(let i=1,r=t.length;i<r;++i)if(e(t[i])-n)return!1;return!0}function ih(e,{domain:t,...n},i){for(let r of e)r.value!==void 0&&(t===void 0&&(t=r.value?.domain),r.value=i(r.value));return{domain:t===void 0?t:i(t),...n}}function v5(e){return De(e,A_)}function b5(e,t){return n=>{if(!Se.has(n=`${n}`))throw new Error(`unknown scale: ${n}`);return(n==="projection"?t:e)[n]}}function M5({scale:e,type:t,domain:n,range:i,interpolate:r,interval:s,transform:o,percent:a,pivot:l}){if(t==="identity")return{type:"identity",apply:u=>u,invert:u=>u};let c=e.unknown?e.unknown():void 0;return{type:t,domain:lc(n),...i!==void 0&&{range:lc(i)},...o!==void 0&&{transform:o},...a&&{percent:a},...c!==void 0&&{unknown:c},...s!==void 0&&{interval:s},...r!==void 0&&{interpolate:r},...e.clamp&&{clamp:e.clamp()},...l!==void 0&&{pivot:l,symmetric:!1},...e.base&&{base:e.base()},...e.exponent&&{exponent:e.exponent()},...e.constant&&{constant:e.constant()},...e.align&&{align:e.align(),round:e.round()},...e.padding&&(e.paddingInner?{paddingInner:e.paddingInner(),paddingOuter:e.paddingOuter()}:{padding:e.padding()}),...e.bandwidth&&{bandwidth:e.bandwidth(),step:e.step()},apply:u=>e(u),...e.invert&&{invert:u=>e.invert(u)}}}var t_=Symbol("unset");function B_(e){return(e.length===1?w5:S5)(e)}function w5(e){let t,n=t_;return i=>(Object.is(n,i)||(n=i,t=e(i)),t)}function S5(e){let t,n;return(...i)=>((n?.length!==i.length||n.some((r,s)=>!Object.is(r,i[s])))&&(n=i,t=e(...i)),t)}var E5=B_(e=>new Intl.NumberFormat(e)),U$=B_((e,t)=>new Intl.DateTimeFormat(e,{timeZone:"UTC",...t&&{month:t}})),F$=B_((e,t)=>new Intl.DateTimeFormat(e,{timeZone:"UTC",...t&&{weekday:t}}));function T5(e="en-US"){let t=E5(e);return n=>n!=null&&!isNaN(n)?t.format(n):void 0}function A5(e){return mF(e,"Invalid Date")}function C5(e="en-US"){let t=T5(e);return n=>(n instanceof Date?A5:typeof n=="number"?t:cn)(n)}var Sa=C5(),Je=typeof window<"u"&&!(window.devicePixelRatio>1)?.5:0,R5=0,P5=0;function bA(){return`plot-clip-${++R5}`}function I5(){return`plot-filter-${++P5}`}function L5(e,{title:t,href:n,ariaLabel:i,ariaDescription:r,ariaHidden:s,target:o,fill:a,fillOpacity:l,stroke:c,strokeWidth:u,strokeOpacity:h,strokeLinejoin:f,strokeLinecap:d,strokeMiterlimit:p,strokeDasharray:y,strokeDashoffset:m,opacity:g,mixBlendMode:v,imageFilter:S,paintOrder:_,pointerEvents:M,shapeRendering:b,channels:x},{ariaLabel:w,fill:R="currentColor",fillOpacity:A,stroke:C="none",strokeOpacity:I,strokeWidth:N,strokeLinecap:D,strokeLinejoin:P,strokeMiterlimit:k,paintOrder:O}){R===null&&(a=null,l=null),C===null&&(c=null,h=null),Un(R)?!Un(C)&&(!Un(a)||x?.fill)&&(C="none"):Un(C)&&(!Un(c)||x?.stroke)&&(R="none");let[W,F]=Ii(a,R),[G,J]=bn(l,A),[it,ct]=Ii(c,C),[$,lt]=bn(h,I),[ht,st]=bn(g);uc(ct)||(u===void 0&&(u=N),d===void 0&&(d=D),f===void 0&&(f=P),p===void 0&&!VF(f)&&(p=k),!uc(F)&&_===void 0&&(_=O));let[tt,j]=bn(u);return R!==null&&(e.fill=Ke(F,"currentColor"),e.fillOpacity=rc(J,1)),C!==null&&(e.stroke=Ke(ct,"none"),e.strokeWidth=rc(j,1),e.strokeOpacity=rc(lt,1),e.strokeLinejoin=Ke(f,"miter"),e.strokeLinecap=Ke(d,"butt"),e.strokeMiterlimit=rc(p,4),e.strokeDasharray=Ke(y,"none"),e.strokeDashoffset=Ke(m,"0")),e.target=cn(o),e.ariaLabel=cn(w),e.ariaDescription=cn(r),e.ariaHidden=cn(s),e.opacity=rc(st,1),e.mixBlendMode=Ke(v,"normal"),e.imageFilter=Ke(S,"none"),e.paintOrder=Ke(_,"normal"),e.pointerEvents=Ke(M,"auto"),e.shapeRendering=Ke(b,"auto"),{title:{value:t,optional:!0,filter:null},href:{value:n,optional:!0,filter:null},ariaLabel:{value:i,optional:!0,filter:null},fill:{value:W,scale:"auto",optional:!0},fillOpacity:{value:G,scale:"auto",optional:!0},stroke:{value:it,scale:"auto",optional:!0},strokeOpacity:{value:$,scale:"auto",optional:!0},strokeWidth:{value:tt,optional:!0},opacity:{value:ht,scale:"auto",optional:!0}}}function N5(e,t){t&&e.filter(n=>p_(t[n])).append("title").call(O5,t)}function D5(e,t){t&&e.filter(([n])=>p_(t[n])).append("title").call(U5,t)}function O5(e,t){t&&e.text(n=>Sa(t[n]))}function U5(e,t){t&&e.text(([n])=>Sa(t[n]))}function ar(e,{target:t,tip:n},{ariaLabel:i,title:r,fill:s,fillOpacity:o,stroke:a,strokeOpacity:l,strokeWidth:c,opacity:u,href:h}){i&&Wt(e,"aria-label",f=>i[f]),s&&Wt(e,"fill",f=>s[f]),o&&Wt(e,"fill-opacity",f=>o[f]),a&&Wt(e,"stroke",f=>a[f]),l&&Wt(e,"stroke-opacity",f=>l[f]),c&&Wt(e,"stroke-width",f=>c[f]),u&&Wt(e,"opacity",f=>u[f]),h&&MA(e,f=>h[f],t),n||N5(e,r)}function z_(e,{target:t,tip:n},{ariaLabel:i,title:r,fill:s,fillOpacity:o,stroke:a,strokeOpacity:l,strokeWidth:c,opacity:u,href:h}){i&&Wt(e,"aria-label",([f])=>i[f]),s&&Wt(e,"fill",([f])=>s[f]),o&&Wt(e,"fill-opacity",([f])=>o[f]),a&&Wt(e,"stroke",([f])=>a[f]),l&&Wt(e,"stroke-opacity",([f])=>l[f]),c&&Wt(e,"stroke-width",([f])=>c[f]),u&&Wt(e,"opacity",([f])=>u[f]),h&&MA(e,([f])=>h[f],t),n||D5(e,r)}function F5({ariaLabel:e,title:t,fill:n,fillOpacity:i,stroke:r,strokeOpacity:s,strokeWidth:o,opacity:a,href:l},{tip:c}){return[e,c?void 0:t,n,i,r,s,o,a,l].filter(u=>u!==void 0)}function k5(e,t,n){let i=wl(e,r=>t[r]);return n===void 0&&i.size>1+e.length>>1&&us("Warning: the implicit z channel has high cardinality. This may occur when the fill or stroke channel is associated with quantitative data rather than ordinal or categorical data. You can suppress this warning by setting the z option explicitly; if this data represents a single series, set z to null."),i.values()}function*V_(e,t,n,i){let{z:r}=n,{z:s}=i,o=F5(i,n),a=[...t,...o];for(let l of s?k5(e,s,r):[e]){let c,u;t:for(let h of l){for(let f of a)if(!rr(f[h])){u&&u.push(-1);continue t}if(c===void 0){u&&(yield u),c=o.map(f=>kr(f[h])),u=[h];continue}u.push(h);for(let f=0;f<o.length;++f)if(kr(o[f][h])!==c[f]){yield u,c=o.map(p=>kr(p[h])),u=[h];continue t}}u&&(yield u)}}function B5(e,t,n,i){let r,{clip:s=i.clip}=t;s==="frame"?(e=Oe("svg:g",i).each(function(){this.appendChild(e.node()),e.node=()=>this}),r=V5(i,n)):s&&(r=H5(s,i)),Wt(e,"aria-label",t.ariaLabel),Wt(e,"aria-description",t.ariaDescription),Wt(e,"aria-hidden",t.ariaHidden),Wt(e,"clip-path",r)}function z5(e){let t=new WeakMap;return(n,i)=>{let r=t.get(n);if(!r){let s=bA();wr(n.ownerSVGElement).append("clipPath").attr("id",s).call(e,n,i),t.set(n,r=`url(#${s})`)}return r}}var V5=z5((e,t,n)=>{let{width:i,height:r,marginLeft:s,marginRight:o,marginTop:a,marginBottom:l}=n;e.append("rect").attr("x",s).attr("y",a).attr("width",i-o-s).attr("height",r-a-l)}),HE=new WeakMap,G5={type:"Sphere"};function H5(e,t){let n,i;if((n=HE.get(t))||HE.set(t,n=new WeakMap),e.type==="Sphere"&&(e=G5),!(i=n.get(e))){let r=bA();wr(t.ownerSVGElement).append("clipPath").attr("id",r).append("path").attr("d",t.path()(e)),n.set(e,i=`url(#${r})`)}return i}function mi(e,t,n,i){B5(e,t,n,i),Wt(e,"class",t.className),Wt(e,"fill",t.fill),Wt(e,"fill-opacity",t.fillOpacity),Wt(e,"stroke",t.stroke),Wt(e,"stroke-width",t.strokeWidth),Wt(e,"stroke-opacity",t.strokeOpacity),Wt(e,"stroke-linejoin",t.strokeLinejoin),Wt(e,"stroke-linecap",t.strokeLinecap),Wt(e,"stroke-miterlimit",t.strokeMiterlimit),Wt(e,"stroke-dasharray",t.strokeDasharray),Wt(e,"stroke-dashoffset",t.strokeDashoffset),Wt(e,"shape-rendering",t.shapeRendering),Wt(e,"filter",t.imageFilter),Wt(e,"paint-order",t.paintOrder);let{pointerEvents:r=i.pointerSticky===!1?"none":void 0}=t;Wt(e,"pointer-events",r)}function kn(e,t){W5(e,"mix-blend-mode",t.mixBlendMode),Wt(e,"opacity",t.opacity)}function MA(e,t,n){e.each(function(i){let r=t(i);if(r!=null){let s=this.ownerDocument.createElementNS($s.svg,"a");s.setAttribute("fill","inherit"),s.setAttributeNS($s.xlink,"href",r),n!=null&&s.setAttribute("target",n),this.parentNode.insertBefore(s,this).appendChild(this)}})}function Wt(e,t,n){n!=null&&e.attr(t,n)}function W5(e,t,n){n!=null&&e.style(t,n)}function Bn(e,t,{x:n,y:i},r=Je,s=Je){r+=t.dx,s+=t.dy,n?.bandwidth&&(r+=n.bandwidth()/2),i?.bandwidth&&(s+=i.bandwidth()/2),(r||s)&&e.attr("transform",`translate(${r},${s})`)}function Ke(e,t){if((e=cn(e))!==t)return e}function rc(e,t){if((e=un(e))!==t)return e}var $5=/^-?([_a-z]|[\240-\377]|\\[0-9a-f]{1,6}(\r\n|[ \t\r\n\f])?|\\[^\r\n\f0-9a-f])([_a-z0-9-]|[\240-\377]|\\[0-9a-f]{1,6}(\r\n|[ \t\r\n\f])?|\\[^\r\n\f0-9a-f])*$/i;function G_(e){if(e===void 0)return"plot-d6a7b5";if(e=`${e}`,!$5.test(e))throw new Error(`invalid class name: ${e}`);return e}function H_(e,t){if(typeof t=="string")e.property("style",t);else if(t!=null)for(let n of e)Object.assign(n.style,t)}function Ec({frameAnchor:e},{width:t,height:n,marginTop:i,marginRight:r,marginBottom:s,marginLeft:o}){return[/left$/.test(e)?o:/right$/.test(e)?t-r:(o+t-r)/2,/^top/.test(e)?i:/^bottom/.test(e)?n-s:(i+n-s)/2]}function X5(e,t,n={}){let i=.5-Je,r=.5+Je,s=.5+Je,o=.5-Je;for(let{marginTop:y,marginRight:m,marginBottom:g,marginLeft:v}of t)y>i&&(i=y),m>r&&(r=m),g>s&&(s=g),v>o&&(o=v);let{margin:a,marginTop:l=a!==void 0?a:i,marginRight:c=a!==void 0?a:r,marginBottom:u=a!==void 0?a:s,marginLeft:h=a!==void 0?a:o}=n;l=+l,c=+c,u=+u,h=+h;let{width:f=640,height:d=q5(e,n,{width:f,marginTopDefault:i,marginRightDefault:r,marginBottomDefault:s,marginLeftDefault:o})+Math.max(0,l-i+u-s)}=n;f=+f,d=+d;let p={width:f,height:d,marginTop:l,marginRight:c,marginBottom:u,marginLeft:h};if(e.fx||e.fy){let{margin:y,marginTop:m=y!==void 0?y:l,marginRight:g=y!==void 0?y:c,marginBottom:v=y!==void 0?y:u,marginLeft:S=y!==void 0?y:h}=n.facet??{};m=+m,g=+g,v=+v,S=+S,p.facet={marginTop:m,marginRight:g,marginBottom:v,marginLeft:S}}return p}function q5({x:e,y:t,fy:n,fx:i},{projection:r,aspectRatio:s},{width:o,marginTopDefault:a,marginRightDefault:l,marginBottomDefault:c,marginLeftDefault:u}){let h=n&&n.scale.domain().length||1,f=P4(r);if(f){let p=i?i.scale.domain().length:1,y=(1.1*h-.1)/(1.1*p-.1)*f,m=Math.max(.1,Math.min(10,y));return Math.round((o-u-l)*m+a+c)}let d=t?_o(t)?t.scale.domain().length||1:Math.max(7,17/h):1;if(s!=null){if(s=+s,!(isFinite(s)&&s>0))throw new Error(`invalid aspectRatio: ${s}`);let p=WE("y",t)/(WE("x",e)*s),y=i?i.scale.bandwidth():1,m=n?n.scale.bandwidth():1,g=y*(o-u-l)-e.insetLeft-e.insetRight;return(p*g+t.insetTop+t.insetBottom)/m+a+c}return!!(t||n)*Math.max(1,Math.min(60,d*h))*20+!!i*30+60}function WE(e,t){if(!t)throw new Error(`aspectRatio requires ${e} scale`);let{type:n,domain:i}=t,r;switch(n){case"linear":case"utc":case"time":r=Number;break;case"pow":{let a=t.scale.exponent();r=l=>Math.pow(l,a);break}case"log":r=Math.log;break;case"point":case"band":return i.length;default:throw new Error(`unsupported ${e} scale for aspectRatio: ${n}`)}let[s,o]=Wn(i);return Math.abs(r(o)-r(s))}function Y5(e,t){let{fx:n,fy:i}=Qy(e,t),r=n?.scale.domain(),s=i?.scale.domain();return r&&s?c1(r,s).map(([o,a],l)=>({x:o,y:a,i:l})):r?r.map((o,a)=>({x:o,i:a})):s?s.map((o,a)=>({y:o,i:a})):void 0}function j5(e,{x:t,y:n}){return t&&=e_(t),n&&=e_(n),e.filter(t&&n?i=>t.has(i.x)&&n.has(i.y):t?i=>t.has(i.x):i=>n.has(i.y)).sort(t&&n?(i,r)=>t.get(i.x)-t.get(r.x)||n.get(i.y)-n.get(r.y):t?(i,r)=>t.get(i.x)-t.get(r.x):(i,r)=>n.get(i.y)-n.get(r.y))}function W_(e,{fx:t,fy:n}){let i=Br(e),r=t?.value,s=n?.value;return t&&n?Hs(i,o=>(o.fx=r[o[0]],o.fy=s[o[0]],o),o=>r[o],o=>s[o]):t?Hs(i,o=>(o.fx=r[o[0]],o),o=>r[o]):Hs(i,o=>(o.fy=s[o[0]],o),o=>s[o])}function Z5(e,t,{marginTop:n,marginLeft:i}){let r=e?({x:o})=>e(o)-i:()=>0,s=t?({y:o})=>t(o)-n:()=>0;return function(o){this.tagName==="svg"?(this.setAttribute("x",r(o)),this.setAttribute("y",s(o))):this.setAttribute("transform",`translate(${r(o)},${s(o)})`)}}function K5(e){let t=[],n=new Uint32Array(qi(e,i=>i.length));for(let i of e){let r=0;for(let s of e)i!==s&&(n.set(s,r),r+=s.length);t.push(n.slice(0,r))}return t}var J5=new Map([["top",Ny],["right",Uy],["bottom",Dy],["left",Oy],["top-left",rh(Ny,Oy)],["top-right",rh(Ny,Uy)],["bottom-left",rh(Dy,Oy)],["bottom-right",rh(Dy,Uy)],["top-empty",ek],["right-empty",rk],["bottom-empty",nk],["left-empty",ik],["empty",sk]]);function Q5(e){if(e==null)return null;let t=J5.get(`${e}`.toLowerCase());if(t)return t;throw new Error(`invalid facet anchor: ${e}`)}var $E=new WeakMap;function e_(e){let t=$E.get(e);return t||$E.set(e,t=new Ti(De(e,(n,i)=>[n,i]))),t}function ds(e,t){return e_(e).get(t)}function tk(e,t,n){return t=kr(t),n=kr(n),e.find(i=>Object.is(kr(i.x),t)&&Object.is(kr(i.y),n))}function Nh(e,t,n){return tk(e,t,n)?.empty}function Ny(e,{y:t},{y:n}){return t?ds(t,n)===0:!0}function Dy(e,{y:t},{y:n}){return t?ds(t,n)===t.length-1:!0}function Oy(e,{x:t},{x:n}){return t?ds(t,n)===0:!0}function Uy(e,{x:t},{x:n}){return t?ds(t,n)===t.length-1:!0}function ek(e,{y:t},{x:n,y:i,empty:r}){if(r)return!1;if(!t)return;let s=ds(t,i);if(s>0)return Nh(e,n,t[s-1])}function nk(e,{y:t},{x:n,y:i,empty:r}){if(r)return!1;if(!t)return;let s=ds(t,i);if(s<t.length-1)return Nh(e,n,t[s+1])}function ik(e,{x:t},{x:n,y:i,empty:r}){if(r)return!1;if(!t)return;let s=ds(t,n);if(s>0)return Nh(e,t[s-1],i)}function rk(e,{x:t},{x:n,y:i,empty:r}){if(r)return!1;if(!t)return;let s=ds(t,n);if(s<t.length-1)return Nh(e,t[s+1],i)}function sk(e,t,{empty:n}){return n}function rh(e,t){return function(){return e.apply(null,arguments)&&t.apply(null,arguments)}}function Fy(e,{channels:{fx:t,fy:n},groups:i}){return t&&n?e.map(({x:r,y:s})=>i.get(r)?.get(s)??[]):t?e.map(({x:r})=>i.get(r)??[]):e.map(({y:r})=>i.get(r)??[])}var Mn=class{constructor(t,n={},i={},r){let{facet:s="auto",facetAnchor:o,fx:a,fy:l,sort:c,dx:u=0,dy:h=0,margin:f=0,marginTop:d=f,marginRight:p=f,marginBottom:y=f,marginLeft:m=f,className:g,clip:v=r?.clip,channels:S,tip:_,pool:M=r?.pool,render:b}=i;if(this.data=t,this.sort=Ma(c)?c:null,this.initializer=wa(i).initializer,this.transform=this.initializer?i.transform:Mc(i).transform,s===null||s===!1?this.facet=null:(this.facet=Li(s===!0?"include":s,"facet",["auto","include","exclude","super"]),this.fx=t===fh&&typeof a=="string"?[a]:a,this.fy=t===fh&&typeof l=="string"?[l]:l),this.facetAnchor=Q5(o),n=zT(n),S!==void 0&&(n={...ok(S),...n}),r!==void 0&&(n={...L5(this,i,r),...n}),this.channels=Object.fromEntries(Object.entries(n).map(([x,w])=>{if(Th(w.value)){let{value:R,label:A=w.label,scale:C=w.scale}=w.value;w={...w,label:A,scale:C,value:R}}if(t===fh&&typeof w.value=="string"){let{value:R}=w;w={...w,value:[R]}}return[x,w]}).filter(([x,{value:w,optional:R}])=>{if(w!=null)return!0;if(R)return!1;throw new Error(`missing channel value: ${x}`)})),this.dx=+u,this.dy=+h,this.marginTop=+d,this.marginRight=+p,this.marginBottom=+y,this.marginLeft=+m,this.clip=VT(v),this.tip=ak(_),this.pool=!!M,this.className=cn(g),this.facet==="super"){if(a||l)throw new Error("super-faceting cannot use fx or fy");for(let x in this.channels){let{scale:w}=n[x];if(!(w!=="x"&&w!=="y"))throw new Error("super-faceting cannot use x or y")}}b!=null&&(this.render=SA(b,this.render))}initialize(t,n,i){let r=ba(this.data);t===void 0&&r!=null&&(t=[Br(r)]);let s=t;this.transform!=null&&({facets:t,data:r}=this.transform(r,t,i),r=ba(r)),t!==void 0&&(t.original=s);let o=g4(this.channels,r);return this.sort!=null&&_4(r,t,o,n,this.sort),{data:r,facets:t,channels:o}}filter(t,n,i){for(let r in n){let{filter:s=rr}=n[r];if(s!==null){let o=i[r];t=t.filter(a=>s(o[a]))}}return t}project(t,n,i){for(let r in t)if(t[r].scale==="x"&&/^x|x$/.test(r)){let s=r.replace(/^x|x$/,"y");s in t&&t[s].scale==="y"&&C4(r,s,n,i.projection)}}scale(t,n,i){let r=y4(t,n);return i.projection&&this.project(t,r,i),r}plot({marks:t=[],...n}={}){return ox({...n,marks:[...t,this]})}};function wA(...e){return e.plot=Mn.prototype.plot,e}function SA(e,t){if(e==null)return t===null?void 0:t;if(t==null)return e===null?void 0:e;if(typeof e!="function")throw new TypeError(`invalid render transform: ${e}`);if(typeof t!="function")throw new TypeError(`invalid render transform: ${t}`);return function(n,i,r,s,o,a){return e.call(this,n,i,r,s,o,(l,c,u,h,f)=>t.call(this,l,c,u,h,f,a))}}function ok(e){return Object.fromEntries(Object.entries(zT(e)).map(([t,n])=>(n=typeof n=="string"?{value:n,label:t}:xc(n),n.filter===void 0&&n.scale==null&&(n={...n,filter:null}),[t,n])))}function ak(e){return e===!0?"xy":e===!1||e==null?null:typeof e=="string"?Li(e,"tip",["x","y","xy"]):e}function Ca(e,t){return e?.tip===!0?{...e,tip:t}:fs(e?.tip)&&e.tip.pointer===void 0?{...e,tip:{...e.tip,pointer:t}}:e}var XE=new WeakMap,qE=new WeakSet;function $_(e,t,{x:n,y:i,px:r,py:s,maxRadius:o=40,channels:a,render:l,...c}={}){return o=+o,r!=null&&(n??=null,a={...a,px:{value:r,scale:"x"}}),s!=null&&(i??=null,a={...a,py:{value:s,scale:"y"}}),{x:n,y:i,channels:a,...c,render:SA(function(u,h,f,d,p,y){p={...p,pointerSticky:!1};let m=p.ownerSVGElement,{data:g}=p.getMarkState(this),v=XE.get(m);v||(v={sticky:!1,roots:[],renders:[],pool:this.pool?{map:new Map}:null},XE.set(m,v));let S=v.renders.push(ct)-1,{x:_,y:M,fx:b,fy:x}=h,w=b?b(u.fx)-d.marginLeft:0,R=x?x(u.fy)-d.marginTop:0;_?.bandwidth&&(w+=_.bandwidth()/2),M?.bandwidth&&(R+=M.bandwidth()/2);let A=u.fi!=null,C;if(A){let st=v.facetPools;st||(v.facetPools=st=new Map),C=st.get(this),C||st.set(this,C={map:new Map})}let[I,N]=Ec(this,d),{px:D,py:P}=f,k=D?st=>D[st]:EA(f,I),O=P?st=>P[st]:TA(f,N),W,F,G,J=v.pool??C;function it(st,tt){if(!J)return void ct(st);st==null&&ct(st),J.map.set(S,{ii:st,ri:tt,render:ct}),J.frame!==void 0&&cancelAnimationFrame(J.frame),J.frame=requestAnimationFrame(()=>{J.frame=void 0;let j=null;for(let dt of J.map.values())(!j||dt.ri<j.ri)&&(j=dt);for(let dt of J.map.values())dt.render(dt===j?dt.ii:null)})}function ct(st){if(W===st&&G===v.sticky)return;W=st,G=p.pointerSticky=v.sticky;let tt=W==null?[]:[W];A&&(tt.fx=u.fx,tt.fy=u.fy,tt.fi=u.fi);let j=y(tt,h,f,d,p);if(F){if(A){let dt=F.parentNode,ot=F.getAttribute("transform"),Y=j.getAttribute("transform");ot?j.setAttribute("transform",ot):j.removeAttribute("transform"),Y?dt.setAttribute("transform",Y):dt.removeAttribute("transform"),j.removeAttribute("aria-label"),j.removeAttribute("aria-description"),j.removeAttribute("aria-hidden")}F.replaceWith(j)}if(v.roots[S]=F=j,!(W==null&&C?.map.size>1)){let dt=W==null?null:ho(g)?g[W]:g.get(W);p.dispatchValue(dt)}return j}function $(st){if(v.sticky||st.pointerType==="mouse"&&st.buttons===1)return;let[tt,j]=F1(st);tt-=w,j-=R;let dt=tt<d.marginLeft||tt>d.width-d.marginRight?1:e,ot=j<d.marginTop||j>d.height-d.marginBottom?1:t,Y=null,Pt=o*o;for(let gt of u){let Dt=dt*(k(gt)-tt),Nt=ot*(O(gt)-j),Qt=Dt*Dt+Nt*Nt;Qt<=Pt&&(Y=gt,Pt=Qt)}if(Y!=null&&(e!==1||t!==1)){let gt=k(Y)-tt,Dt=O(Y)-j;Pt=gt*gt+Dt*Dt}it(Y,Pt)}function lt(st){qE.has(st)||(qE.add(st),st.pointerType==="mouse"&&W!=null&&(v.sticky&&v.roots.some(tt=>tt?.contains(st.target))||(v.sticky?(v.sticky=!1,v.renders.forEach(tt=>tt(null))):(v.sticky=!0,ct(W)))))}function ht(st){st.pointerType==="mouse"&&(v.sticky||it(null))}return m.addEventListener("pointerenter",$),m.addEventListener("pointermove",$),m.addEventListener("pointerdown",lt),m.addEventListener("pointerleave",ht),ct(null)},l)}}function X_(e){return $_(1,1,e)}function lk(e){return $_(1,.01,e)}function YE(e){return $_(.01,1,e)}function EA({x1:e,x2:t,x:n=e},i){return e&&t?r=>(e[r]+t[r])/2:n?r=>n[r]:()=>i}function TA({y1:e,y2:t,y:n=e},i){return e&&t?r=>(e[r]+t[r])/2:n?r=>n[r]:()=>i}function AA(e){return _o(e)&&e.interval===void 0?void 0:"tabular-nums"}function CA(e,t){let{label:n=e.label,tickSize:i=6,width:r=240,height:s=44+i,marginTop:o=18,marginRight:a=0,marginBottom:l=16+i,marginLeft:c=0,style:u,ticks:h=(r-c-a)/64,tickFormat:f,fontVariant:d=AA(e),round:p=!0,opacity:y,className:m}=t,g=D_(t);m=G_(m),y=bn(y)[1],f===null&&(f=()=>null);let v=Oe("svg",g).attr("class",`${m}-ramp`).attr("font-family","system-ui, sans-serif").attr("font-size",10).attr("width",r).attr("height",s).attr("viewBox",`0 0 ${r} ${s}`).call(I=>I.append("style").text(`:where(.${m}-ramp) {
  display: block;
  height: auto;
  height: intrinsic;
  max-width: 100%;
  overflow: visible;
}
:where(.${m}-ramp text) {
  white-space: pre;
}`)).call(H_,u),S=I=>I.selectAll(".tick line").attr("y1",o+l-s),_,M=p?(I,N)=>I.rangeRound(N):(I,N)=>I.range(N),{type:b,domain:x,range:w,interpolate:R,scale:A,pivot:C}=e;if(R){let I=w===void 0?R:ia(R.length===1?F_(R):R,w);_=M(A.copy(),Xn(Ze(c,r-a),Math.min(x.length+(C!==void 0),w===void 0?1/0:w.length)));let N=256,D=g.document.createElement("canvas");D.width=N,D.height=1;let P=D.getContext("2d",{colorSpace:"display-p3"}),k=e.key==="opacity"?"globalAlpha":"fillStyle";for(let O=0,W=N-1;O<N;++O)P[k]=I(O/W),P.fillRect(O,0,1,1);v.append("image").attr("opacity",y).attr("x",c).attr("y",o).attr("width",r-c-a).attr("height",s-o-l).attr("preserveAspectRatio","none").attr("xlink:href",D.toDataURL())}else if(b==="threshold"){let I=x,N=f===void 0?D=>D:typeof f=="string"?ns(f):f;_=M(Bf().domain([-1,w.length-1]),[c,r-a]),v.append("g").attr("fill",e.key==="opacity"?e.color:null).attr("fill-opacity",y).selectAll().data(w).enter().append("rect").attr("x",(D,P)=>_(P-1)).attr("y",o).attr("width",(D,P)=>_(P)-_(P-1)).attr("height",s-o-l).attr(e.key==="opacity"?"fill-opacity":"fill",D=>D),h=De(I,(D,P)=>P),f=D=>N(I[D],D)}else _=M(Jl().domain(x),[c,r-a]),v.append("g").attr("fill",e.key==="opacity"?e.color:null).attr("fill-opacity",y).selectAll().data(x).enter().append("rect").attr("x",_).attr("y",o).attr("width",Math.max(0,_.bandwidth()-1)).attr("height",s-o-l).attr(e.key==="opacity"?"fill-opacity":"fill",A),S=()=>{};return v.append("g").attr("transform",`translate(0,${s-l})`).call(E1(_).ticks(Array.isArray(h)?null:h,typeof f=="string"?f:void 0).tickFormat(typeof f=="function"?f:void 0).tickSize(i).tickValues(Array.isArray(h)?h:null).offset(Je)).attr("font-size",null).attr("font-family",null).attr("font-variant",Ke(d,"normal")).call(S).call(I=>I.select(".domain").remove()),n!==void 0&&v.append("text").attr("x",c).attr("y",o-6).attr("fill","currentColor").attr("font-weight","bold").text(n),v.node()}var RA=Math.PI/180;function Dh(e,{marker:t,markerStart:n=t,markerMid:i=t,markerEnd:r=t}={}){e.markerStart=ky(n),e.markerMid=ky(i),e.markerEnd=ky(r)}function ky(e){if(e==null||e===!1)return null;if(e===!0)return ZE;if(typeof e=="function")return e;switch(`${e}`.toLowerCase()){case"none":return null;case"arrow":return jE("auto");case"arrow-reverse":return jE("auto-start-reverse");case"dot":return ck;case"circle":case"circle-fill":return ZE;case"circle-stroke":return uk;case"tick":return By("auto");case"tick-x":return By(90);case"tick-y":return By(0)}throw new Error(`invalid marker: ${e}`)}function jE(e){return(t,n)=>Oe("svg:marker",n).attr("viewBox","-5 -5 10 10").attr("markerWidth",6.67).attr("markerHeight",6.67).attr("orient",e).attr("fill","none").attr("stroke",t).attr("stroke-dasharray","none").attr("stroke-width",1.5).attr("stroke-linecap","round").attr("stroke-linejoin","round").call(i=>i.append("path").attr("d","M-1.5,-3l3,3l-3,3")).node()}function ck(e,t){return Oe("svg:marker",t).attr("viewBox","-5 -5 10 10").attr("markerWidth",6.67).attr("markerHeight",6.67).attr("fill",e).attr("stroke","none").call(n=>n.append("circle").attr("r",2.5)).node()}function ZE(e,t){return Oe("svg:marker",t).attr("viewBox","-5 -5 10 10").attr("markerWidth",6.67).attr("markerHeight",6.67).attr("fill",e).attr("stroke","var(--plot-background)").attr("stroke-dasharray","none").attr("stroke-width",1.5).call(n=>n.append("circle").attr("r",3)).node()}function uk(e,t){return Oe("svg:marker",t).attr("viewBox","-5 -5 10 10").attr("markerWidth",6.67).attr("markerHeight",6.67).attr("fill","var(--plot-background)").attr("stroke",e).attr("stroke-dasharray","none").attr("stroke-width",1.5).call(n=>n.append("circle").attr("r",3)).node()}function By(e){return(t,n)=>Oe("svg:marker",n).attr("viewBox","-3 -3 6 6").attr("markerWidth",6).attr("markerHeight",6).attr("orient",e).attr("stroke",t).attr("stroke-dasharray","none").call(i=>i.append("path").attr("d","M0,-3v6")).node()}var fk=0;function PA(e,t,{stroke:n},i){return NA(e,t,n&&(r=>n[r]),null,i)}function IA(e,t,{stroke:n,z:i},r){return NA(e,t,n&&(([s])=>n[s]),i,r)}var n_=1,LA=2;function hk(e,t){let n=new Uint8Array(t.length),i=e.data().filter(s=>s.length>1),r=i.length;for(let s=0,o=t_;s<r;++s){let a=i[s];if(a.length>1){let l=a[0];o!==(o=kr(t[l]))&&(n[l]|=n_)}}for(let s=r-1,o=t_;s>=0;--s){let a=i[s];if(a.length>1){let l=a[0];o!==(o=kr(t[l]))&&(n[l]|=LA)}}return([s])=>n[s]}function NA(e,{markerStart:t,markerMid:n,markerEnd:i,stroke:r},s=()=>r,o,a){if(!t&&!n&&!i)return;let l=new Map,c=o&&hk(e,o);function u(h,f,d){return function(p){if(d&&!d(p))return;let y=s(p),m=l.get(f);m||l.set(f,m=new Map);let g=m.get(y);if(!g){let v=this.parentNode.insertBefore(f(y,a),this),S=`plot-marker-${++fk}`;v.setAttribute("id",S),m.set(y,g=`url(#${S})`)}this.setAttribute(h,g)}}t&&e.each(u("marker-start",t,c&&(h=>c(h)&n_))),n&&c&&e.each(u("marker-start",n,h=>!(c(h)&n_))),n&&e.each(u("marker-mid",n)),i&&e.each(u("marker-end",i,c&&(h=>c(h)&LA)))}function Tc({inset:e,insetLeft:t,insetRight:n,...i}={}){return[t,n]=DA(e,t,n),{inset:e,insetLeft:t,insetRight:n,...i}}function Ac({inset:e,insetTop:t,insetBottom:n,...i}={}){return[t,n]=DA(e,t,n),{inset:e,insetTop:t,insetBottom:n,...i}}function DA(e,t,n){return e===void 0&&t===void 0&&n===void 0?Je?[1,0]:[.5,.5]:[t,n]}function OA(e,{interval:t}){return e={...xc(e)},e.interval=S_(e.interval===void 0?t:e.interval),e}function Oh(e,t,n,i){let{[e]:r,[`${e}1`]:s,[`${e}2`]:o}=n,{value:a,interval:l}=OA(r,n);if(a==null||l==null&&!i)return n;let c=yo(r);if(l==null){let d,p={transform:y=>d||(d=we(y,a)),label:c};return{...n,[e]:void 0,[`${e}1`]:s===void 0?p:s,[`${e}2`]:o===void 0&&!(s===o&&i)?p:o}}let u,h;function f(d){return h!==void 0&&d===u?h:h=De(we(u=d,a),p=>l.floor(p))}return t({...n,[e]:void 0,[`${e}1`]:s===void 0?{transform:f,label:c}:s,[`${e}2`]:o===void 0?{transform:d=>f(d).map(p=>l.offset(p)),label:c}:o})}function UA(e,t,n){let{[e]:i}=n,{value:r,interval:s}=OA(i,n);return r==null||s==null?n:t({...n,[e]:{label:yo(i),transform:o=>{let a=De(we(o,r),c=>s.floor(c)),l=a.map(c=>s.offset(c));return a.map(Fn(a)?(c,u)=>c==null||isNaN(c=+c)||(u=l[u],u==null)||isNaN(u=+u)?void 0:new Date((c+u)/2):(c,u)=>c==null||(u=l[u],u==null)?NaN:(+c+ +u)/2)}}})}function FA(e={}){return Oh("x",Tc,e,!0)}function kA(e={}){return Oh("y",Ac,e,!0)}function BA(e={}){return Oh("x",Tc,e)}function zA(e={}){return Oh("y",Ac,e)}function dk(e={}){return UA("x",Tc,e)}function pk(e={}){return UA("y",Ac,e)}var VA={ariaLabel:"rule",fill:null,stroke:"currentColor"},i_=class extends Mn{constructor(t,n={}){let{x:i,y1:r,y2:s,inset:o=0,insetTop:a=o,insetBottom:l=o}=n;super(t,{x:{value:i,scale:"x",optional:!0},y1:{value:r,scale:"y",optional:!0},y2:{value:s,scale:"y",optional:!0}},Ca(n,"x"),VA),this.insetTop=un(a),this.insetBottom=un(l),Dh(this,n)}render(t,n,i,r,s){let{x:o,y:a}=n,{x:l,y1:c,y2:u}=i,{width:h,height:f,marginTop:d,marginRight:p,marginLeft:y,marginBottom:m}=r,{insetTop:g,insetBottom:v}=this;return Oe("svg:g",s).call(mi,this,r,s).call(Bn,this,{x:l&&o},Je,0).call(S=>S.selectAll().data(t).enter().append("line").call(kn,this).attr("x1",l?_=>l[_]:(y+h-p)/2).attr("x2",l?_=>l[_]:(y+h-p)/2).attr("y1",c&&!or(a)?_=>c[_]+g:d+g).attr("y2",u&&!or(a)?a.bandwidth?_=>u[_]+a.bandwidth()-v:_=>u[_]-v:f-m-v).call(ar,this,i).call(PA,this,i,s)).node()}},r_=class extends Mn{constructor(t,n={}){let{x1:i,x2:r,y:s,inset:o=0,insetRight:a=o,insetLeft:l=o}=n;super(t,{y:{value:s,scale:"y",optional:!0},x1:{value:i,scale:"x",optional:!0},x2:{value:r,scale:"x",optional:!0}},Ca(n,"y"),VA),this.insetRight=un(a),this.insetLeft=un(l),Dh(this,n)}render(t,n,i,r,s){let{x:o,y:a}=n,{y:l,x1:c,x2:u}=i,{width:h,height:f,marginTop:d,marginRight:p,marginLeft:y,marginBottom:m}=r,{insetLeft:g,insetRight:v}=this;return Oe("svg:g",s).call(mi,this,r,s).call(Bn,this,{y:l&&a},0,Je).call(S=>S.selectAll().data(t).enter().append("line").call(kn,this).attr("x1",c&&!or(o)?_=>c[_]+g:y+g).attr("x2",u&&!or(o)?o.bandwidth?_=>u[_]+o.bandwidth()-v:_=>u[_]-v:h-p-v).attr("y1",l?_=>l[_]:(d+f-m)/2).attr("y2",l?_=>l[_]:(d+f-m)/2).call(ar,this,i).call(PA,this,i,s)).node()}};function Ra(e,t){let{x:n=Ie,y:i,y1:r,y2:s,...o}=zA(t);return[r,s]=GA(i,r,s),new i_(e,{...o,x:n,y1:r,y2:s})}function Pa(e,t){let{y:n=Ie,x:i,x1:r,x2:s,...o}=BA(t);return[r,s]=GA(i,r,s),new r_(e,{...o,y:n,x1:r,x2:s})}function GA(e,t,n){if(e==null){if(t===void 0){if(n!==void 0)return[0,n]}else if(n===void 0)return[0,t]}else{if(t===void 0)return n===void 0?[0,e]:[e,n];if(n===void 0)return[e,t]}return[t,n]}function q_(e,...t){let n=t.length;for(let i=0,r=!0;i<n;++i)typeof t[i]!="function"&&(r&&(e=e.slice(),r=!1),e.splice(i,2,e[i]+t[i]+e[i+1]),t.splice(i,1),--i,--n);return i=>{let r=e[0];for(let s=0;s<n;++s)r+=t[s](i)+e[s+1];return r}}var mk={ariaLabel:"text",strokeLinejoin:"round",strokeWidth:3,paintOrder:"stroke"},HA="\xAD",dc=class extends Mn{constructor(t,n={}){let{x:i,y:r,text:s=hs(t)&&FT(t)?Ie:po,frameAnchor:o,textAnchor:a=/right$/i.test(o)?"end":/left$/i.test(o)?"start":"middle",lineAnchor:l=/^top/i.test(o)?"top":/^bottom/i.test(o)?"bottom":"middle",lineHeight:c=1,lineWidth:u=1/0,textOverflow:h,monospace:f,fontFamily:d=f?"ui-monospace, monospace":void 0,fontSize:p,fontStyle:y,fontVariant:m,fontWeight:g,rotate:v}=n,[S,_]=bn(v,0),[M,b]=bk(p);if(super(t,{x:{value:i,scale:"x",optional:!0},y:{value:r,scale:"y",optional:!0},fontSize:{value:M,optional:!0},rotate:{value:DF(S),optional:!0},text:{value:s,filter:p_,optional:!0}},n,mk),this.rotate=_,this.textAnchor=Ke(a,"middle"),this.lineAnchor=Li(l,"lineAnchor",["top","middle","bottom"]),this.lineHeight=+c,this.lineWidth=+u,this.textOverflow=WA(h),this.monospace=!!f,this.fontFamily=cn(d),this.fontSize=b,this.fontStyle=cn(y),this.fontVariant=cn(m),this.fontWeight=cn(g),this.frameAnchor=Ch(o),!(this.lineWidth>=0))throw new Error(`invalid lineWidth: ${u}`);this.splitLines=qA(this),this.clipLine=YA(this)}render(t,n,i,r,s){let{x:o,y:a}=n,{x:l,y:c,rotate:u,text:h,title:f,fontSize:d}=i,{rotate:p}=this,[y,m]=Ec(this,r);return Oe("svg:g",s).call(mi,this,r,s).call(XA,this,h,r).call(Bn,this,{x:l&&o,y:c&&a}).call(g=>g.selectAll().data(t).enter().append("text").call(kn,this).call(gk,this,h,f).attr("transform",q_`translate(${l?v=>l[v]:y},${c?v=>c[v]:m})${u?v=>` rotate(${u[v]})`:p?` rotate(${p})`:""}`).call(Wt,"font-size",d&&(v=>d[v])).call(ar,this,i)).node()}};function WA(e){return e==null?null:Li(e,"textOverflow",["clip","ellipsis","clip-start","clip-end","ellipsis-start","ellipsis-middle","ellipsis-end"]).replace(/^(clip|ellipsis)$/,"$1-end")}function gk(e,t,n,i){if(!n)return;let{lineAnchor:r,lineHeight:s,textOverflow:o,splitLines:a,clipLine:l}=t;e.each(function(c){let u=a(Sa(n[c])??"").map(l),h=u.length,f=r==="top"?.71:r==="bottom"?1-h:(164-h*100)/200;if(h>1){let d=0;for(let p=0;p<h;++p){if(++d,!u[p])continue;let y=this.ownerDocument.createElementNS($s.svg,"tspan");y.setAttribute("x",0),p===d-1?y.setAttribute("y",`${(f+p)*s}em`):y.setAttribute("dy",`${d*s}em`),y.textContent=u[p],this.appendChild(y),d=0}}else f&&this.setAttribute("y",`${f*s}em`),this.textContent=u[0];if(o&&!i&&u[0]!==n[c]){let d=this.ownerDocument.createElementNS($s.svg,"title");d.textContent=n[c],this.appendChild(d)}})}function $A(e,{x:t,y:n,...i}={}){return i.frameAnchor===void 0&&([t,n]=go(t,n)),new dc(e,{...i,x:t,y:n})}function yk(e,{x:t=Ie,...n}={}){return new dc(e,pk({...n,x:t}))}function _k(e,{y:t=Ie,...n}={}){return new dc(e,dk({...n,y:t}))}function XA(e,t,n){Wt(e,"text-anchor",t.textAnchor),Wt(e,"font-family",t.fontFamily),Wt(e,"font-size",t.fontSize),Wt(e,"font-style",t.fontStyle),Wt(e,"font-variant",t.fontVariant===void 0?xk(n):t.fontVariant),Wt(e,"font-weight",t.fontWeight)}function xk(e){return e&&(FF(e)||Fn(e))?"tabular-nums":void 0}var vk=new Set(["inherit","initial","revert","unset","xx-small","x-small","small","medium","large","x-large","xx-large","xxx-large","larger","smaller"]);function bk(e){return e==null||typeof e=="number"?[void 0,e]:typeof e!="string"?[e,void 0]:(e=e.trim().toLowerCase(),vk.has(e)||/^[+-]?\d*\.?\d+(e[+-]?\d+)?(\w*|%)$/.test(e)?[void 0,e]:[e,void 0])}function Mk(e,t,n){let i=[],r,s=0;for(let[o,a,l]of wk(e)){if(r===void 0&&(r=o),s>r&&n(e,r,a)>t&&(i.push(e.slice(r,s)+(e[s-1]===HA?"-":"")),r=o),l){i.push(e.slice(r,a)),r=void 0;continue}s=a}return i}function*wk(e){let t=0,n=0,i=e.length;for(;n<i;){let r=1;switch(e[n]){case HA:case"-":++n,yield[t,n,!1],t=n;break;case" ":for(yield[t,n,!1];e[++n]===" ";);t=n;break;case"\r":e[n+1]===`
`&&++r;case`
`:yield[t,n,!0],n+=r,t=n;break;default:++n;break}}yield[t,n,!0]}var KE={a:56,b:63,c:57,d:63,e:58,f:37,g:62,h:60,i:26,j:26,k:55,l:26,m:88,n:60,o:60,p:62,q:62,r:39,s:54,t:38,u:60,v:55,w:79,x:54,y:55,z:55,A:69,B:67,C:73,D:74,E:61,F:58,G:76,H:75,I:28,J:55,K:67,L:58,M:89,N:75,O:78,P:65,Q:78,R:67,S:65,T:65,U:75,V:69,W:98,X:69,Y:67,Z:67,0:64,1:48,2:62,3:64,4:66,5:63,6:65,7:58,8:65,9:65," ":29,"!":32,'"':49,"'":31,"(":39,")":39,",":31,"-":48,".":31,"/":32,":":31,";":31,"?":52,"\u2018":31,"\u2019":31,"\u201C":47,"\u201D":47,"\u2026":82};function Y_(e,t=0,n=e.length){let i=0;for(let r=t;r<n;r=Ia(e,r))i+=KE[e[r]]??(ZA(e,r)?120:KE.e);return i}function j_(e,t=0,n=e.length){let i=0;for(let r=t;r<n;r=Ia(e,r))i+=ZA(e,r)?126:63;return i}function qA({monospace:e,lineWidth:t,textOverflow:n}){if(n!=null||t==1/0)return s=>s.split(/\r\n?|\n/g);let i=e?j_:Y_,r=t*100;return s=>Mk(s,r,i)}function YA({monospace:e,lineWidth:t,textOverflow:n}){if(n==null||t==1/0)return s=>s;let i=e?j_:Y_,r=t*100;switch(n){case"clip-start":return s=>QE(s,r,i,"");case"clip-end":return s=>JE(s,r,i,"");case"ellipsis-start":return s=>QE(s,r,i,_a);case"ellipsis-middle":return s=>Sk(s,r,i,_a);case"ellipsis-end":return s=>JE(s,r,i,_a)}}var _a="\u2026";function Ea(e,t,n,i){let r=[],s=0;for(let o=0,a=0,l=e.length;o<l;o=a){a=Ia(e,o);let c=n(e,o,a);if(s+c>t){for(s+=i;s>t&&o>0;)a=o,o=r.pop(),s-=n(e,o,a);return[o,t-s]}s+=c,r.push(o)}return[-1,0]}function JE(e,t,n,i){e=e.trim();let r=n(i),[s]=Ea(e,t,n,r);return s<0?e:e.slice(0,s).trimEnd()+i}function Sk(e,t,n,i){e=e.trim();let r=n(e);if(r<=t)return e;let s=n(i)/2,[o,a]=Ea(e,t/2,n,s),[l]=Ea(e,r-t/2-a+s,n,-s);return l<0?i:e.slice(0,o).trimEnd()+i+e.slice(Ia(e,l)).trimStart()}function QE(e,t,n,i){e=e.trim();let r=n(e);if(r<=t)return e;let s=n(i),[o]=Ea(e,r-t+s,n,-s);return o<0?i:i+e.slice(Ia(e,o)).trimStart()}var s_=/[\p{Combining_Mark}\p{Emoji_Modifier}]+/uy,tT=/\p{Extended_Pictographic}/uy;function Ia(e,t){return t+=Ek(e,t)?2:1,Ak(e,t)&&(t=s_.lastIndex),Tk(e,t)?Ia(e,t+1):t}function jA(e,t){return e.charCodeAt(t)<128}function Ek(e,t){let n=e.charCodeAt(t);if(n>=55296&&n<56320){let i=e.charCodeAt(t+1);return i>=56320&&i<57344}return!1}function Tk(e,t){return e.charCodeAt(t)===8205}function Ak(e,t){return jA(e,t)?!1:(s_.lastIndex=t,s_.test(e))}function ZA(e,t){return jA(e,t)?!1:(tT.lastIndex=t,tT.test(e))}var Ck={ariaLabel:"vector",fill:"none",stroke:"currentColor",strokeWidth:1.5,strokeLinejoin:"round",strokeLinecap:"round"},KA=3.5,Rk=KA*5,JA={draw(e,t,n){let i=t*n/Rk;e.moveTo(0,0),e.lineTo(0,-t),e.moveTo(-i,i-t),e.lineTo(0,-t),e.lineTo(i,i-t)}},Pk={draw(e,t,n){e.moveTo(-n,0),e.lineTo(0,-t),e.lineTo(n,0)}},Ik=new Map([["arrow",JA],["spike",Pk]]);function Lk(e){return e&&typeof e.draw=="function"}function Nk(e){if(Lk(e))return e;let t=Ik.get(`${e}`.toLowerCase());if(t)return t;throw new Error(`invalid shape: ${e}`)}var _h=class extends Mn{constructor(t,n={}){let{x:i,y:r,r:s=KA,length:o,rotate:a,shape:l=JA,anchor:c="middle",frameAnchor:u}=n,[h,f]=bn(o,12),[d,p]=bn(a,0);super(t,{x:{value:i,scale:"x",optional:!0},y:{value:r,scale:"y",optional:!0},length:{value:h,scale:"length",optional:!0},rotate:{value:d,optional:!0}},n,Ck),this.r=+s,this.length=f,this.rotate=p,this.shape=Nk(l),this.anchor=Li(c,"anchor",["start","middle","end"]),this.frameAnchor=Ch(u)}render(t,n,i,r,s){let{x:o,y:a}=n,{x:l,y:c,length:u,rotate:h}=i,{length:f,rotate:d,anchor:p,shape:y,r:m}=this,[g,v]=Ec(this,r);return Oe("svg:g",s).call(mi,this,r,s).call(Bn,this,{x:l&&o,y:c&&a}).call(S=>S.selectAll().data(t).enter().append("path").call(kn,this).attr("transform",q_`translate(${l?_=>l[_]:g},${c?_=>c[_]:v})${h?_=>` rotate(${h[_]})`:d?` rotate(${d})`:""}${p==="start"?"":p==="end"?u?_=>` translate(0,${u[_]})`:` translate(0,${f})`:u?_=>` translate(0,${u[_]/2})`:` translate(0,${f/2})`}`).attr("d",u?_=>{let M=es();return y.draw(M,u[_],m),M}:(()=>{let _=es();return y.draw(_,f,m),_})()).call(ar,this,i)).node()}};function Dk(e,t={}){let{x:n=Ie,...i}=t;return new _h(e,{...i,x:n})}function Ok(e,t={}){let{y:n=Ie,...i}=t;return new _h(e,{...i,y:n})}function ps(e,t){return arguments.length<2&&!hs(e)&&(t=e,e=null),t===void 0&&(t={}),[e,t]}function Uh({anchor:e}={},t){return e===void 0?t[0]:Li(e,"anchor",t)}function QA(e){return Uh(e,["left","right"])}function t2(e){return Uh(e,["right","left"])}function e2(e){return Uh(e,["bottom","top"])}function n2(e){return Uh(e,["top","bottom"])}function i2(){let[e,t]=ps(...arguments);return s2("y",QA(t),e,t)}function Uk(){let[e,t]=ps(...arguments);return s2("fy",t2(t),e,t)}function r2(){let[e,t]=ps(...arguments);return o2("x",e2(t),e,t)}function Fk(){let[e,t]=ps(...arguments);return o2("fx",n2(t),e,t)}function s2(e,t,n,{color:i="currentColor",opacity:r=1,stroke:s=i,strokeOpacity:o=r,strokeWidth:a=1,fill:l=i,fillOpacity:c=r,textAnchor:u,textStroke:h,textStrokeOpacity:f,textStrokeWidth:d,tickSize:p=e==="y"?6:0,tickPadding:y,tickRotate:m,x:g,margin:v,marginTop:S=v===void 0?20:v,marginRight:_=v===void 0?t==="right"?40:0:v,marginBottom:M=v===void 0?20:v,marginLeft:b=v===void 0?t==="left"?40:0:v,label:x,labelAnchor:w,labelArrow:R,labelOffset:A,ariaLabel:C=`${e}-axis`,...I}){return p=un(p),y=un(y),m=un(m),w!==void 0&&(w=Li(w,"labelAnchor",["center","top","bottom"])),R=p2(R),wA(p&&!Un(s)?kk(e,t,n,{stroke:s,strokeOpacity:o,strokeWidth:a,tickSize:p,tickPadding:y,tickRotate:m,x:g,ariaLabel:C,...I}):null,Un(l)?null:zk(e,t,n,{fill:l,fillOpacity:c,stroke:h,strokeOpacity:f,strokeWidth:d,textAnchor:u,tickSize:p,tickPadding:y,tickRotate:m,x:g,marginTop:S,marginRight:_,marginBottom:M,marginLeft:b,ariaLabel:C,...I}),!Un(l)&&x!==null?$A([],u2({fill:l,fillOpacity:c,...I},function(N,D,P,k,O){let W=k[e],{marginTop:F,marginRight:G,marginBottom:J,marginLeft:it}=e==="y"&&O.inset||O,ct=w??(W.bandwidth?"center":"top"),$=A??(t==="right"?G:it)-3;return ct==="center"?(this.textAnchor=void 0,this.lineAnchor=t==="right"?"bottom":"top",this.frameAnchor=t,this.rotate=-90):(this.textAnchor=t==="right"?"end":"start",this.lineAnchor=ct,this.frameAnchor=`${ct}-${t}`,this.rotate=0),this.dy=ct==="top"?3-F:ct==="bottom"?J-3:0,this.dx=t==="right"?$:-$,this.ariaLabel=`${C} label`,{facets:[[0]],channels:{text:{value:[d2(e,W,{anchor:t,label:x,labelAnchor:ct,labelArrow:R})]}}}})):null)}function o2(e,t,n,{color:i="currentColor",opacity:r=1,stroke:s=i,strokeOpacity:o=r,strokeWidth:a=1,fill:l=i,fillOpacity:c=r,textAnchor:u,textStroke:h,textStrokeOpacity:f,textStrokeWidth:d,tickSize:p=e==="x"?6:0,tickPadding:y,tickRotate:m,y:g,margin:v,marginTop:S=v===void 0?t==="top"?30:0:v,marginRight:_=v===void 0?20:v,marginBottom:M=v===void 0?t==="bottom"?30:0:v,marginLeft:b=v===void 0?20:v,label:x,labelAnchor:w,labelArrow:R,labelOffset:A,ariaLabel:C=`${e}-axis`,...I}){return p=un(p),y=un(y),m=un(m),w!==void 0&&(w=Li(w,"labelAnchor",["center","left","right"])),R=p2(R),wA(p&&!Un(s)?Bk(e,t,n,{stroke:s,strokeOpacity:o,strokeWidth:a,tickSize:p,tickPadding:y,tickRotate:m,y:g,ariaLabel:C,...I}):null,Un(l)?null:Vk(e,t,n,{fill:l,fillOpacity:c,stroke:h,strokeOpacity:f,strokeWidth:d,textAnchor:u,tickSize:p,tickPadding:y,tickRotate:m,y:g,marginTop:S,marginRight:_,marginBottom:M,marginLeft:b,ariaLabel:C,...I}),!Un(l)&&x!==null?$A([],u2({fill:l,fillOpacity:c,...I},function(N,D,P,k,O){let W=k[e],{marginTop:F,marginRight:G,marginBottom:J,marginLeft:it}=e==="x"&&O.inset||O,ct=w??(W.bandwidth?"center":"right"),$=A??(t==="top"?F:J)-3;return ct==="center"?(this.frameAnchor=t,this.textAnchor=void 0):(this.frameAnchor=`${t}-${ct}`,this.textAnchor=ct==="right"?"end":"start"),this.lineAnchor=t,this.dy=t==="top"?-$:$,this.dx=ct==="right"?G-3:ct==="left"?3-it:0,this.ariaLabel=`${C} label`,{facets:[[0]],channels:{text:{value:[d2(e,W,{anchor:t,label:x,labelAnchor:ct,labelArrow:R})]}}}})):null)}function kk(e,t,n,{strokeWidth:i=1,strokeLinecap:r=null,strokeLinejoin:s=null,facetAnchor:o=t+(e==="y"?"-empty":""),frameAnchor:a=t,tickSize:l,inset:c=0,insetLeft:u=c,insetRight:h=c,dx:f=0,y:d=e==="y"?void 0:null,ariaLabel:p,...y}){return La(Ok,e,n,{ariaLabel:`${p} tick`,ariaHidden:!0},{strokeWidth:i,strokeLinecap:r,strokeLinejoin:s,facetAnchor:o,frameAnchor:a,y:d,...y,dx:t==="left"?+f-Je+ +u:+f+Je-h,anchor:"start",length:l,shape:t==="left"?qk:Yk})}function Bk(e,t,n,{strokeWidth:i=1,strokeLinecap:r=null,strokeLinejoin:s=null,facetAnchor:o=t+(e==="x"?"-empty":""),frameAnchor:a=t,tickSize:l,inset:c=0,insetTop:u=c,insetBottom:h=c,dy:f=0,x:d=e==="x"?void 0:null,ariaLabel:p,...y}){return La(Dk,e,n,{ariaLabel:`${p} tick`,ariaHidden:!0},{strokeWidth:i,strokeLinejoin:s,strokeLinecap:r,facetAnchor:o,frameAnchor:a,x:d,...y,dy:t==="bottom"?+f-Je-h:+f+Je+ +u,anchor:"start",length:l,shape:t==="bottom"?$k:Xk})}function zk(e,t,n,{facetAnchor:i=t+(e==="y"?"-empty":""),frameAnchor:r=t,tickSize:s,tickRotate:o=0,tickPadding:a=Math.max(3,9-s)+(Math.abs(o)>60?4*Math.cos(o*RA):0),text:l,textAnchor:c=Math.abs(o)>60?"middle":t==="left"?"end":"start",lineAnchor:u=o>60?"top":o<-60?"bottom":"middle",fontVariant:h,inset:f=0,insetLeft:d=f,insetRight:p=f,dx:y=0,ariaLabel:m,y:g=e==="y"?void 0:null,...v}){return La(_k,e,n,{ariaLabel:`${m} tick label`},{facetAnchor:i,frameAnchor:r,text:l,textAnchor:c,lineAnchor:u,fontVariant:h,rotate:o,y:g,...v,dx:t==="left"?+y-s-a+ +d:+y+ +s+ +a-p},function(S,_,M,b,x){h===void 0&&(this.fontVariant=h2(S)),l===void 0&&(x.text=f2(S,_,M,b,t))})}function Vk(e,t,n,{facetAnchor:i=t+(e==="x"?"-empty":""),frameAnchor:r=t,tickSize:s,tickRotate:o=0,tickPadding:a=Math.max(3,9-s)+(Math.abs(o)>=10?4*Math.cos(o*RA):0),text:l,textAnchor:c=Math.abs(o)>=10?o<0^t==="bottom"?"start":"end":"middle",lineAnchor:u=Math.abs(o)>=10?"middle":t==="bottom"?"top":"bottom",fontVariant:h,inset:f=0,insetTop:d=f,insetBottom:p=f,dy:y=0,x:m=e==="x"?void 0:null,ariaLabel:g,...v}){return La(yk,e,n,{ariaLabel:`${g} tick label`},{facetAnchor:i,frameAnchor:r,text:l===void 0?null:l,textAnchor:c,lineAnchor:u,fontVariant:h,rotate:o,x:m,...v,dy:t==="bottom"?+y+ +s+ +a-p:+y-s-a+ +d},function(S,_,M,b,x){h===void 0&&(this.fontVariant=h2(S)),l===void 0&&(x.text=f2(S,_,M,b,t))})}function ms(){let[e,t]=ps(...arguments);return a2("y",QA(t),e,t)}function Gk(){let[e,t]=ps(...arguments);return a2("fy",t2(t),e,t)}function Cc(){let[e,t]=ps(...arguments);return l2("x",e2(t),e,t)}function Hk(){let[e,t]=ps(...arguments);return l2("fx",n2(t),e,t)}function a2(e,t,n,{y:i=e==="y"?void 0:null,x:r=null,x1:s=t==="left"?r:null,x2:o=t==="right"?r:null,ariaLabel:a=`${e}-grid`,ariaHidden:l=!0,...c}){return La(Pa,e,n,{ariaLabel:a,ariaHidden:l},{y:i,x1:s,x2:o,...c2(c)})}function l2(e,t,n,{x:i=e==="x"?void 0:null,y:r=null,y1:s=t==="top"?r:null,y2:o=t==="bottom"?r:null,ariaLabel:a=`${e}-grid`,ariaHidden:l=!0,...c}){return La(Ra,e,n,{ariaLabel:a,ariaHidden:l},{x:i,y1:s,y2:o,...c2(c)})}function c2({color:e="currentColor",opacity:t=.1,stroke:n=e,strokeOpacity:i=t,strokeWidth:r=1,...s}){return{stroke:n,strokeOpacity:i,strokeWidth:r,...s}}function u2({fill:e,fillOpacity:t,fontFamily:n,fontSize:i,fontStyle:r,fontVariant:s,fontWeight:o,monospace:a,pointerEvents:l,shapeRendering:c,clip:u=!1},h){return[,e]=Ii(e),[,t]=bn(t),{facet:"super",x:null,y:null,fill:e,fillOpacity:t,fontFamily:n,fontSize:i,fontStyle:r,fontVariant:s,fontWeight:o,monospace:a,pointerEvents:l,shapeRendering:c,clip:u,initializer:h}}function La(e,t,n,i,r,s){let o;function a(u,h,f,d,p,y){let m=u==null&&(t==="fx"||t==="fy"),{[t]:g}=d;if(!g)throw new Error(`missing scale: ${t}`);let v=g.domain(),{interval:S,ticks:_,tickFormat:M,tickSpacing:b=t==="x"?80:35}=r;if(typeof _=="string"&&m2(g)&&(S=_,_=void 0),_===void 0&&(_=Ta(S,g.type)??Wk(g,b)),u==null){if(hs(_))u=mo(_);else if(ga(_))u=zy(_,...Wn(v));else if(g.interval){let w=g.interval;if(g.ticks){let[R,A]=Wn(v),C=(A-R)/w[_c];w=ME(w,C/_)??w,u=zy(w,R,A)}else{u=v;let R=u.length;w=ME(w,R/_)??w,w!==g.interval&&(u=zy(w,...Wn(u)))}if(w===g.interval){let R=Math.round(u.length/_);R>1&&(u=u.filter((A,C)=>C%R===0))}}else g.ticks?u=g.ticks(_):u=v;if(!g.ticks&&u.length&&u!==v){let w=new Gs(v);u=u.filter(R=>w.has(R)),u.length||us(`Warning: the ${t}-axis ticks appear to not align with the scale domain, resulting in no ticks. Try different ticks?`)}t==="y"||t==="x"?h=[Br(u)]:o[t]={scale:t,value:Ie}}s?.call(this,g,u,_,M,o);let x=Object.fromEntries(Object.entries(o).map(([w,R])=>[w,{...R,value:we(u,R.value)}]));return m&&(h=y.filterFacets(u,x)),{data:u,facets:h,channels:x}}let l=wa(r).initializer,c=e(n,wa({...r,initializer:a},l));return n==null?(o=c.channels,c.channels={}):o={},i!==void 0&&Object.assign(c,i),c.clip===void 0&&(c.clip=!1),c}function Wk(e,t){let[n,i]=Wn(e.range());return(i-n)/t}function f2(e,t,n,i,r){return{value:Z_(e,t,n,i,r)}}function Z_(e,t,n,i,r){return typeof i=="function"&&!(e.type==="log"&&e.tickFormat)?i:i===void 0&&t&&Fn(t)?bF(e.type,t,r)??Sa:i===void 0&&t&&kT(t)?String:e.tickFormat?e.tickFormat(typeof n=="number"?n:null,i):typeof i=="string"&&e.domain().length>0?(Fn(e.domain())?ss:ns)(i):i===void 0?Sa:Fr(i)}function zy(e,t,n){return e.range(t,e.offset(e.floor(n)))}var $k={draw(e,t){e.moveTo(0,0),e.lineTo(0,t)}},Xk={draw(e,t){e.moveTo(0,0),e.lineTo(0,-t)}},qk={draw(e,t){e.moveTo(0,0),e.lineTo(-t,0)}},Yk={draw(e,t){e.moveTo(0,0),e.lineTo(t,0)}};function h2(e){return e.bandwidth&&!e.interval?void 0:"tabular-nums"}function d2(e,t,{anchor:n,label:i=t.label,labelAnchor:r,labelArrow:s}={}){if(!(i==null||i.inferred&&m2(t)&&/^(date|time|year)$/i.test(i))){if(i=String(i),s==="auto"&&(s=(!t.bandwidth||t.interval)&&!/[↑↓→←]/.test(i)),!s)return i;if(s===!0){let o=m5(t);o&&(s=/x$/.test(e)||r==="center"?/x$/.test(e)===o<0?"left":"right":o<0?"up":"down")}switch(s){case"left":return`\u2190 ${i}`;case"right":return`${i} \u2192`;case"up":return n==="right"?`${i} \u2191`:`\u2191 ${i}`;case"down":return n==="right"?`${i} \u2193`:`\u2193 ${i}`}return i}}function p2(e="auto"){return Un(e)?!1:typeof e=="boolean"?e:Li(e,"labelArrow",["auto","up","right","down","left"])}function m2(e){return Fn(e.domain())}function eT(e,t){if(t==null)return t;let n=e(t);if(!n)throw new Error(`scale not found: ${t}`);return n}function g2(e,{opacity:t,...n}={}){if(!_o(e)&&!vA(e))throw new Error(`swatches legend requires ordinal or threshold color scale (not ${e.type})`);return _2(e,n,(i,r,s,o)=>i.append("svg").attr("width",s).attr("height",o).attr("fill",e.key==="opacity"?e.color:null).attr("fill-opacity",bn(t)[1]).attr(e.key==="opacity"?"fill-opacity":"fill",r.scale).append("rect").attr("width","100%").attr("height","100%"))}var y2=new WeakSet;function jk(e,{fill:t=e.hint?.fill!==void 0?e.hint.fill:"none",fillOpacity:n=1,stroke:i=e.hint?.stroke!==void 0?e.hint.stroke:Un(t)?"currentColor":"none",strokeOpacity:r=1,strokeWidth:s=1.5,r:o=4.5,...a}={},l){let[c,u]=Ii(t),[h,f]=Ii(i),d=eT(l,c),p=eT(l,h),y=o*o*Math.PI;n=bn(n)[1],r=bn(r)[1],s=bn(s)[1];let m=_2(e,a,(g,v,S,_)=>g.append("svg").attr("viewBox","-8 -8 16 16").attr("width",S).attr("height",_).attr("fill",c==="color"?M=>d.scale(M):u).attr("fill-opacity",n).attr("stroke",h==="color"?M=>p.scale(M):f).attr("stroke-opacity",r).attr("stroke-width",s).append("path").attr("d",M=>{let b=es();return e.scale(M).draw(b,y),b}));return(c==="color"||h==="color")&&y2.add(m),m}function Zk(e){return y2.has(e)}function _2(e,t={},n){let{columns:i,tickFormat:r,fontVariant:s=AA(e),swatchSize:o=15,swatchWidth:a=o,swatchHeight:l=o,marginLeft:c=0,className:u,style:h,width:f}=t,d=D_(t);u=G_(u),r=Z_(e.scale,e.domain,void 0,r);let p=Oe("div",d).attr("class",`${u}-swatches ${u}-swatches-${i!=null?"columns":"wrap"}`),y;return i!=null?(y=`:where(.${u}-swatches-columns .${u}-swatch) {
  display: flex;
  align-items: center;
  break-inside: avoid;
  padding-bottom: 1px;
}
:where(.${u}-swatches-columns .${u}-swatch::before) {
  flex-shrink: 0;
}
:where(.${u}-swatches-columns .${u}-swatch-label) {
  white-space: nowrap;
  overflow: hidden;
  text-overflow: ellipsis;
}`,p.style("columns",i).selectAll().data(e.domain).enter().append("div").attr("class",`${u}-swatch`).call(n,e,a,l).call(m=>m.append("div").attr("class",`${u}-swatch-label`).attr("title",r).text(r))):(y=`:where(.${u}-swatches-wrap) {
  display: flex;
  align-items: center;
  min-height: 33px;
  flex-wrap: wrap;
}
:where(.${u}-swatches-wrap .${u}-swatch) {
  display: inline-flex;
  align-items: center;
  margin-right: 1em;
}`,p.selectAll().data(e.domain).enter().append("span").attr("class",`${u}-swatch`).call(n,e,a,l).append(function(){return this.ownerDocument.createTextNode(r.apply(this,arguments))})),p.call(m=>m.insert("style","*").text(`:where(.${u}-swatches) {
  font-family: system-ui, sans-serif;
  font-size: 10px;
  margin-bottom: 0.5em;
}
:where(.${u}-swatch > svg) {
  margin-right: 0.5em;
  overflow: visible;
}
${y}`)).style("margin-left",c?`${+c}px`:null).style("width",f===void 0?null:`${+f}px`).style("font-variant",Ke(s,"normal")).call(H_,h).node()}var o_=new Map([["symbol",jk],["color",Jk],["opacity",Qk]]);function Kk(e,t,n={}){return(i,r)=>{if(!o_.has(i))throw new Error(`unknown legend type: ${i}`);if(i in e)return o_.get(i)(e[i],x2(t,n[i],r),s=>e[s])}}function x2({className:e,...t},{label:n,ticks:i,tickFormat:r}={},s){return BT(s,{className:e,...t},{label:n,ticks:i,tickFormat:r})}function Jk(e,{legend:t=!0,...n}){if(t===!0&&(t=e.type==="ordinal"?"swatches":"ramp"),e.domain!==void 0)switch(`${t}`.toLowerCase()){case"swatches":return g2(e,n);case"ramp":return CA(e,n);default:throw new Error(`unknown color legend type: ${t}`)}}function Qk(e,{legend:t=!0,color:n="currentColor",...i}){switch(t===!0&&(t=e.type==="ordinal"?"swatches":"ramp"),e={...e,color:n,key:"opacity"},`${t}`.toLowerCase()){case"swatches":return g2(e,i);case"ramp":{let r=CA(e,i),s=I5(),o=wr(r);o.select("image").attr("filter",`url(#${s})`);let a=o.append("filter").attr("id",s);return a.append("feFlood").attr("flood-color",n),a.append("feComposite").attr("in2","SourceGraphic").attr("operator","in"),r}default:throw new Error(`unknown opacity legend type: ${t}`)}}function tB(e,t,n){let i=[],r=!1;for(let[s,o]of o_){if(!(s in e)||s==="color"&&r)continue;let a=BT(n[s],{legend:n.legend});if(!a.legend)continue;let l=o(e[s],x2(t,e[s],a),c=>e[c]);l!=null&&(s==="symbol"&&Zk(l)&&(r=!0),i.push(l))}return i}function K_(e){return NT(e)?e:{...e,x:Ie}}function J_(e){return DT(e)?e:{...e,y:Ie}}function eB(e,t){if(t.length===1)return{data:e,facets:t};let n=cc(e),i=new Uint8Array(n),r=0;for(let a of t)for(let l of a)i[l]&&++r,i[l]=1;if(r===0)return{data:e,facets:t};e=lc(e);let s=e[TT]=new Uint32Array(n+r);t=t.map(a=>lc(a,Uint32Array));let o=n;i.fill(0);for(let a of t)for(let l=0,c=a.length;l<c;++l){let u=a[l];i[u]?(a[l]=o,e[o]=e[u],s[o]=u,++o):s[u]=u,i[u]=1}return{data:e,facets:t}}function nB(e={},t={}){arguments.length===1&&([e,t]=v2(e));let{y1:n,y:i=n,x:r,...s}=t,[o,a,l,c]=b2(i,r,"y","x",e,s);return{...o,y1:n,y:a,x1:l,x2:c,x:mh(l,c)}}function iB(e={},t={}){arguments.length===1&&([e,t]=v2(e));let{x1:n,x:i=n,y:r,...s}=t,[o,a,l,c]=b2(i,r,"x","y",e,s);return{...o,x1:n,x:a,y1:l,y2:c,y:mh(l,c)}}function Q_({x:e,x1:t,x2:n,...i}={}){return i=Ca(i,"y"),t===void 0&&n===void 0?nB({x:e,...i}):([t,n]=OT(e,t,n),{...i,x1:t,x2:n})}function tx({y:e,y1:t,y2:n,...i}={}){return i=Ca(i,"x"),t===void 0&&n===void 0?iB({y:e,...i}):([t,n]=OT(e,t,n),{...i,y1:t,y2:n})}function v2(e){let{offset:t,order:n,reverse:i,...r}=e;return[{offset:t,order:n,reverse:i},r]}var rB={length:!0};function b2(e,t=TF,n,i,{offset:r,order:s,reverse:o},a){if(t===null)throw new Error(`stack requires ${i}`);let l=M_(a),[c,u]=On(e),[h,f]=ph(t),[d,p]=ph(t);return h.hint=d.hint=rB,r=sB(r),s=lB(s,r,i),[Mc(a,(y,m,g)=>{({data:y,facets:m}=eB(y,m));let v=e==null?void 0:u(gh(we(y,e),g?.[n])),S=we(y,t,Float64Array),_=we(y,l),M=s&&s(y,v,S,_),b=cc(y),x=f(new Float64Array(b).fill(NaN)),w=p(new Float64Array(b).fill(NaN)),R=[];for(let A of m){let C=v?Array.from(wl(A,I=>v[I]).values()):[A];if(M)for(let I of C)I.sort(M);for(let I of C){let N=0,D=0;o&&I.reverse();for(let P of I){let k=S[P];k<0?N=w[P]=(x[P]=N)+k:k>=0&&(D=w[P]=(x[P]=D)+k)}}R.push(C)}return r&&r(R,x,w,_),{data:y,facets:m}}),c,h,d]}function sB(e){if(e!=null){if(typeof e=="function")return e;switch(`${e}`.toLowerCase()){case"expand":case"normalize":return oB;case"center":case"silhouette":return aB;case"wiggle":return w2}throw new Error(`unknown offset: ${e}`)}}function M2(e,t){let n=0,i=0;for(let r of e){let s=t[r];s<n&&(n=s),s>i&&(i=s)}return[n,i]}function oB(e,t,n){for(let i of e)for(let r of i){let[s,o]=M2(r,n);for(let a of r){let l=1/(o-s||1);t[a]=l*(t[a]-s),n[a]=l*(n[a]-s)}}}function aB(e,t,n){for(let i of e){for(let r of i){let[s,o]=M2(r,n);for(let a of r){let l=(o+s)/2;t[a]-=l,n[a]-=l}}S2(i,t,n)}E2(e,t,n)}function w2(e,t,n,i){for(let r of e){let s=new Ti,o=0;for(let a of r){let l=-1,c=a.map(d=>Math.abs(n[d]-t[d])),u=a.map(d=>{l=i?i[d]:++l;let p=n[d]-t[d],y=s.has(l)?p-s.get(l):0;return s.set(l,p),y}),h=[0,...u1(u)];for(let d of a)t[d]+=o,n[d]+=o;let f=qi(c);f&&(o-=qi(c,(d,p)=>(u[p]/2+h[p])*d)/f)}S2(r,t,n)}E2(e,t,n)}function S2(e,t,n){let i=Ai(e,r=>Ai(r,s=>t[s]));for(let r of e)for(let s of r)t[s]-=i,n[s]-=i}function E2(e,t,n){let i=e.length;if(i===1)return;let r=e.map(a=>a.flat()),s=r.map(a=>(Ai(a,l=>t[l])+Hn(a,l=>n[l]))/2),o=Ai(s);for(let a=0;a<i;a++){let l=o-s[a];for(let c of r[a])t[c]+=l,n[c]+=l}}function lB(e,t,n){if(e===void 0&&t===w2)return nT(Pi);if(e!=null){if(typeof e=="string"){let i=e.startsWith("-"),r=i?dh:Pi;switch((i?e.slice(1):e).toLowerCase()){case"value":case n:return cB(r);case"z":return uB(r);case"sum":return fB(r);case"appearance":return hB(r);case"inside-out":return nT(r)}return iT(AT(e))}if(typeof e=="function")return(e.length===1?iT:dB)(e);if(ho(e))return pB(e);throw new Error(`invalid order: ${e}`)}}function cB(e){return(t,n,i)=>(r,s)=>e(i[r],i[s])}function uB(e){return(t,n,i,r)=>(s,o)=>e(r[s],r[o])}function fB(e){return Fh(e,(t,n,i,r)=>Yu(Br(t),s=>qi(s,o=>i[o]),s=>r[s]))}function hB(e){return Fh(e,(t,n,i,r)=>Yu(Br(t),s=>n[Rm(s,o=>i[o])],s=>r[s]))}function nT(e){return Fh(e,(t,n,i,r)=>{let s=Br(t),o=Yu(s,h=>n[Rm(h,f=>i[f])],h=>r[h]),a=Hs(s,h=>qi(h,f=>i[f]),h=>r[h]),l=[],c=[],u=0;for(let h of o)u<0?(u+=a.get(h),l.push(h)):(u-=a.get(h),c.push(h));return c.reverse().concat(l)})}function iT(e){return t=>{let n=we(t,e);return(i,r)=>Pi(n[i],n[r])}}function dB(e){return t=>ho(t)?(n,i)=>e(t[n],t[i]):(n,i)=>e(t.get(n),t.get(i))}function pB(e){return Fh(Pi,()=>e)}function Fh(e,t){return(n,i,r,s)=>{if(!s)throw new Error("missing channel: z");let o=new Ti(t(n,i,r,s).map((a,l)=>[a,l]));return(a,l)=>e(o.get(s[a]),o.get(s[l]))}}var mB={ariaLabel:"rect"},pc=class extends Mn{constructor(t,n={}){let{x1:i,y1:r,x2:s,y2:o}=n;super(t,{x1:{value:i,scale:"x",type:i!=null&&s==null?"band":void 0,optional:!0},y1:{value:r,scale:"y",type:r!=null&&o==null?"band":void 0,optional:!0},x2:{value:s,scale:"x",optional:!0},y2:{value:o,scale:"y",optional:!0}},n,mB),ex(this,n),nx(this,n)}render(t,n,i,r,s){let{x:o,y:a}=n,{x1:l,y1:c,x2:u,y2:h}=i,{marginTop:f,marginRight:d,marginBottom:p,marginLeft:y,width:m,height:g}=r,{projection:v}=s,{insetTop:S,insetRight:_,insetBottom:M,insetLeft:b}=this,{rx:x,ry:w,rx1y1:R,rx1y2:A,rx2y1:C,rx2y2:I}=this;(l||u)&&!v&&or(o)&&(l=u=null),(c||h)&&!v&&or(a)&&(c=h=null);let N=o?.bandwidth?o.bandwidth():0,D=a?.bandwidth?a.bandwidth():0;return Oe("svg:g",s).call(mi,this,r,s).call(Bn,this,{},0,0).call(P=>P.selectAll().data(t).enter().call(R||A||C||I?k=>k.append("path").call(kn,this).call(ix,l&&u?O=>l[O]+(u[O]<l[O]?-_:b):l?O=>l[O]+b:y+b,c&&h?O=>c[O]+(h[O]<c[O]?-M:S):c?O=>c[O]+S:f+S,l&&u?O=>u[O]-(u[O]<l[O]?-b:_):l?O=>l[O]+N-_:m-d-_,c&&h?O=>h[O]-(h[O]<c[O]?-S:M):c?O=>c[O]+D-M:g-p-M,this).call(ar,this,i):k=>k.append("rect").call(kn,this).attr("x",l?u?O=>Math.min(l[O],u[O])+b:O=>l[O]+b:y+b).attr("y",c?h?O=>Math.min(c[O],h[O])+S:O=>c[O]+S:f+S).attr("width",l?u?O=>Math.max(0,Math.abs(u[O]-l[O])+N-b-_):N-b-_:m-d-y-_-b).attr("height",c?h?O=>Math.max(0,Math.abs(c[O]-h[O])+D-S-M):D-S-M:g-f-p-S-M).call(Wt,"rx",x).call(Wt,"ry",w).call(ar,this,i))).node()}};function ex(e,{inset:t=0,insetTop:n=t,insetRight:i=t,insetBottom:r=t,insetLeft:s=t}={}){e.insetTop=un(n),e.insetRight=un(i),e.insetBottom=un(r),e.insetLeft=un(s)}function nx(e,{r:t,rx:n,ry:i,rx1:r=t,ry1:s=t,rx2:o=t,ry2:a=t,rx1y1:l=r!==void 0?+r:s!==void 0?+s:0,rx1y2:c=r!==void 0?+r:a!==void 0?+a:0,rx2y1:u=o!==void 0?+o:s!==void 0?+s:0,rx2y2:h=o!==void 0?+o:a!==void 0?+a:0}={}){l||c||u||h?(e.rx1y1=l,e.rx1y2=c,e.rx2y1=u,e.rx2y2=h):(e.rx=Ke(n,"auto"),e.ry=Ke(i,"auto"))}function ix(e,t,n,i,r,s){let{rx1y1:o,rx1y2:a,rx2y1:l,rx2y2:c}=s;typeof t!="function"&&(t=Fr(t)),typeof n!="function"&&(n=Fr(n)),typeof i!="function"&&(i=Fr(i)),typeof r!="function"&&(r=Fr(r));let u=Math.max(Math.abs(o+l),Math.abs(a+c)),h=Math.max(Math.abs(o+a),Math.abs(l+c));e.attr("d",f=>{let d=t(f),p=n(f),y=i(f),m=r(f),g=d>y,v=p>m,S=g?y:d,_=g?d:y,M=v?m:p,b=v?p:m,x=Math.min(1,(_-S)/u,(b-M)/h),w=x*(g?v?c:l:v?a:o),R=x*(g?v?a:o:v?c:l),A=x*(g?v?o:a:v?l:c),C=x*(g?v?l:c:v?o:a);return`M${S},${M+oh(w,C)}A${w},${w} 0 0 ${w<0?0:1} ${S+sh(w,C)},${M}H${_-sh(R,A)}A${R},${R} 0 0 ${R<0?0:1} ${_},${M+oh(R,A)}V${b-oh(A,R)}A${A},${A} 0 0 ${A<0?0:1} ${_-sh(A,R)},${b}H${S+sh(C,w)}A${C},${C} 0 0 ${C<0?0:1} ${S},${b-oh(C,w)}Z`})}function sh(e,t){return t<0?e:Math.abs(e)}function oh(e,t){return t<0?Math.abs(e):e}function gB(e,t){return new pc(e,FA(kA(t)))}function yB(e,t={}){return Eh(t)||(t={...t,y:po,x2:Ie,interval:1}),new pc(e,Q_(kA(K_(t))))}function rx(e,t={}){return Eh(t)||(t={...t,x:po,y2:Ie,interval:1}),new pc(e,tx(FA(J_(t))))}var _B={ariaLabel:"frame",fill:"none",stroke:"currentColor",clip:!1},xB={ariaLabel:"frame",fill:null,stroke:"currentColor",strokeLinecap:"square",clip:!1},a_=class extends Mn{constructor(t={}){let{anchor:n=null}=t;super(fh,void 0,t,n==null?_B:xB),this.anchor=IT(n,"anchor",["top","right","bottom","left"]),ex(this,t),n||nx(this,t)}render(t,n,i,r,s){let{marginTop:o,marginRight:a,marginBottom:l,marginLeft:c,width:u,height:h}=r,{anchor:f,insetTop:d,insetRight:p,insetBottom:y,insetLeft:m}=this,{rx:g,ry:v,rx1y1:S,rx1y2:_,rx2y1:M,rx2y2:b}=this,x=c+m,w=u-a-p,R=o+d,A=h-l-y;return Oe(f?"svg:line":S||_||M||b?"svg:path":"svg:rect",s).datum(0).call(mi,this,r,s).call(kn,this).call(ar,this,i).call(Bn,this,{}).call(f==="left"?C=>C.attr("x1",x).attr("x2",x).attr("y1",R).attr("y2",A):f==="right"?C=>C.attr("x1",w).attr("x2",w).attr("y1",R).attr("y2",A):f==="top"?C=>C.attr("x1",x).attr("x2",w).attr("y1",R).attr("y2",R):f==="bottom"?C=>C.attr("x1",x).attr("x2",w).attr("y1",A).attr("y2",A):S||_||M||b?C=>C.call(ix,x,R,w,A,this):C=>C.attr("x",x).attr("y",R).attr("width",w-x).attr("height",A-R).attr("rx",g).attr("ry",v)).node()}};function vB(e){return new a_(e)}var Vy={ariaLabel:"tip",fill:"var(--plot-background)",stroke:"currentColor",pool:!0},bB=new Set(["geometry","href","src","ariaLabel","scales","contours"]),l_=class extends Mn{constructor(t,n={}){n.tip&&(n={...n,tip:!1}),n.title===void 0&&hs(t)&&FT(t)&&(n={...n,title:Ie});let{x:i,y:r,x1:s,x2:o,y1:a,y2:l,anchor:c,preferredAnchor:u="bottom",monospace:h,fontFamily:f=h?"ui-monospace, monospace":void 0,fontSize:d,fontStyle:p,fontVariant:y,fontWeight:m,lineHeight:g=1,lineWidth:v=20,frameAnchor:S,format:_,textAnchor:M="start",textOverflow:b,textPadding:x=8,title:w,pointerSize:R=12,pathFilter:A="drop-shadow(0 3px 4px rgba(0,0,0,0.2))"}=n;super(t,{x:{value:s!=null&&o!=null?null:i,scale:"x",optional:!0},y:{value:a!=null&&l!=null?null:r,scale:"y",optional:!0},x1:{value:s,scale:"x",optional:o==null},y1:{value:a,scale:"y",optional:l==null},x2:{value:o,scale:"x",optional:s==null},y2:{value:l,scale:"y",optional:a==null},title:{value:w,optional:!0}},n,Vy),this.anchor=Yy(c,"anchor"),this.preferredAnchor=Yy(u,"preferredAnchor"),this.frameAnchor=Ch(S),this.textAnchor=Ke(M,"middle"),this.textPadding=+x,this.pointerSize=+R,this.pathFilter=cn(A),this.lineHeight=+g,this.lineWidth=+v,this.textOverflow=WA(b),this.monospace=!!h,this.fontFamily=cn(f),this.fontSize=un(d),this.fontStyle=cn(p),this.fontVariant=cn(y),this.fontWeight=cn(m);for(let C in Vy)C in this.channels&&(this[C]=Vy[C]);this.splitLines=qA(this),this.clipLine=YA(this),this.format=typeof _=="string"||typeof _=="function"?{title:_}:{..._}}render(t,n,i,r,s){let o=this,{x:a,y:l,fx:c,fy:u}=n,{ownerSVGElement:h,document:f}=s,{anchor:d,monospace:p,lineHeight:y,lineWidth:m}=this,{textPadding:g,pointerSize:v,pathFilter:S}=this,{marginTop:_,marginLeft:M}=r,{x1:b,y1:x,x2:w,y2:R,x:A=b??w,y:C=x??R}=i,I=c?c(t.fx)-M:0,N=u?u(t.fy)-_:0,[D,P]=Ec(this,r),k=EA(i,D),O=TA(i,P),W=p?j_:Y_,F=W(_a),G,J;"title"in i?(G=rT.call(this,{title:i.channels.title},n),J=EB):(G=rT.call(this,i.channels,n),J=TB);let it=new Array(t.length);for(let ht of t)it[ht]=J.call(o,ht,t,G,n,i);t=t.filter(ht=>it[ht]!=null);let ct=Oe("svg:g",s).call(mi,this,r,s).call(XA,this).call(Bn,this,{x:A&&a,y:C&&l}).call(ht=>ht.selectAll().data(t).enter().append("g").attr("transform",st=>`translate(${Math.round(k(st))},${Math.round(O(st))})`).call(kn,this).call(st=>st.append("path").attr("filter",S)).call(st=>st.append("text").each(function(tt){let j=wr(this);this.setAttribute("fill","currentColor"),this.setAttribute("fill-opacity",1),this.setAttribute("stroke","none");let dt=it[tt];if(typeof dt=="string")for(let ot of o.splitLines(dt))$(j,{value:o.clipLine(ot)});else{let ot=new Set;for(let Y of dt){let{label:Pt=""}=Y;Pt&&ot.has(Pt)||(ot.add(Pt),$(j,Y))}}})));function $(ht,{label:st,value:tt,color:j,opacity:dt}){st??="",tt??="";let ot=j!=null||dt!=null,Y,Pt=m*100,[gt]=Ea(st,Pt,W,F);if(gt>=0)st=st.slice(0,gt).trimEnd()+_a,Y=tt.trim(),tt="";else{(st||!tt&&!ot)&&(tt=" "+tt);let[Nt]=Ea(tt,Pt-W(st),W,F);Nt>=0&&(Y=tt.trim(),tt=tt.slice(0,Nt).trimEnd()+_a)}let Dt=ht.append("tspan").attr("x",0).attr("dy",`${y}em`).text("\u200B");st&&Dt.append("tspan").attr("font-weight","bold").text(st),tt&&Dt.append(()=>f.createTextNode(tt)),ot&&Dt.append("tspan").text(" \u25A0").attr("fill",j).attr("fill-opacity",dt).style("user-select","none"),Y&&Dt.append("title").text(Y)}function lt(){let{width:ht,height:st}=r.facet??r;ct.selectChildren().each(function(tt){let{x:j,width:dt,height:ot}=this.getBBox();dt=Math.round(dt),ot=Math.round(ot);let Y=d;if(Y===void 0){let Dt=k(tt)+I,Nt=O(tt)+N,Qt=Dt+dt+v+g*2<ht,se=Dt-dt-v-g*2>0,je=Nt+ot+v+g*2<st,xe=Nt-ot-v-g*2>0;Y=Qt&&se?je&&xe?o.preferredAnchor:xe?"bottom":"top":je&&xe?Qt?"left":"right":(Qt||se)&&(je||xe)?`${xe?"bottom":"top"}-${Qt?"left":"right"}`:o.preferredAnchor}let Pt=this.firstChild,gt=this.lastChild;if(Pt.setAttribute("d",SB(Y,v,g,dt,ot)),j)for(let Dt of gt.childNodes)Dt.setAttribute("x",-j);gt.setAttribute("y",`${+MB(Y,gt.childNodes.length,y).toFixed(6)}em`),gt.setAttribute("transform",`translate(${wB(Y,v,g,dt,ot)})`)}),ct.attr("visibility",null)}return t.length&&(ct.attr("visibility","hidden"),h.isConnected?Promise.resolve().then(lt):typeof requestAnimationFrame<"u"&&requestAnimationFrame(lt)),ct.node()}};function sx(e,{x:t,y:n,...i}={}){return i.frameAnchor===void 0&&([t,n]=go(t,n)),new l_(e,{...i,x:t,y:n})}function MB(e,t,n){return/^top(?:-|$)/.test(e)?.94-n:-.29-t*n}function wB(e,t,n,i,r){switch(e){case"middle":return[-i/2,r/2];case"top-left":return[n,t/2+n];case"top":return[-i/2,t/2+n];case"top-right":return[-i-n,t/2+n];case"right":return[-t/2-i-n,r/2];case"bottom-left":return[n,-t/2-n];case"bottom":return[-i/2,-t/2-n];case"bottom-right":return[-i-n,-t/2-n];case"left":return[n+t/2,r/2]}}function SB(e,t,n,i,r){let s=i+n*2,o=r+n*2;switch(e){case"middle":return`M${-s/2},${-o/2}h${s}v${o}h${-s}z`;case"top-left":return`M0,0l${t/2},${t/2}h${s-t/2}v${o}h${-s}z`;case"top":return`M0,0l${t/2},${t/2}h${(s-t)/2}v${o}h${-s}v${-o}h${(s-t)/2}z`;case"top-right":return`M0,0l${-t/2},${t/2}h${t/2-s}v${o}h${s}z`;case"right":return`M0,0l${-t/2},${-t/2}v${t/2-o/2}h${-s}v${o}h${s}v${t/2-o/2}z`;case"bottom-left":return`M0,0l${t/2},${-t/2}h${s-t/2}v${-o}h${-s}z`;case"bottom":return`M0,0l${t/2},${-t/2}h${(s-t)/2}v${-o}h${-s}v${o}h${(s-t)/2}z`;case"bottom-right":return`M0,0l${-t/2},${-t/2}h${t/2-s}v${-o}h${s}z`;case"left":return`M0,0l${t/2},${-t/2}v${t/2-o/2}h${s}v${o}h${-s}v${t/2-o/2}z`}}function rT(e,t){let n={},i=this.format;i=sT(i,e,"x"),i=sT(i,e,"y"),this.format=i;for(let r in i){let s=i[r];if(!(s===null||s===!1))if(r==="fx"||r==="fy")n[r]=!0;else{let o=PE(e,r);o&&(n[r]=o)}}for(let r in e){if(r in n||r in i||bB.has(r)||(r==="x"||r==="y")&&e.geometry)continue;let s=PE(e,r);if(s){if(s.scale==null&&s.defaultScale)continue;n[r]=s}}this.facet&&(t.fx&&!("fx"in i)&&(n.fx=!0),t.fy&&!("fy"in i)&&(n.fy=!0));for(let r in n){let s=this.format[r],o=t[r],a=n[r]?.value??o?.domain()??[];typeof s=="string"?this.format[r]=(Fn(a)?ss:ns)(s):(s===void 0||s===!0)&&(this.format[r]=o?.bandwidth?Z_(o,o.domain()):kT(a)?String:Sa)}return n}function sT(e,t,n){if(!(n in e))return e;let i=`${n}1`,r=`${n}2`;if((i in e||!(i in t))&&(r in e||!(r in t)))return e;let s=Object.entries(e),o=e[n];return s.splice(s.findIndex(([a])=>a===n)+1,0,[i,o],[r,o]),Object.fromEntries(s)}function EB(e,t,{title:n}){return this.format.title(n.value[e],e)}function*TB(e,t,n,i,r){for(let s in n){if(s==="fx"||s==="fy"){yield{label:xh(i,n,s),value:this.format[s](t[s],e)};continue}if(s==="x1"&&"x2"in n||s==="y1"&&"y2"in n)continue;let o=n[s];if(s==="x2"&&"x1"in n)yield{label:aT(i,n,"x"),value:oT(this.format.x2,n.x1,o,e)};else if(s==="y2"&&"y1"in n)yield{label:aT(i,n,"y"),value:oT(this.format.y2,n.y1,o,e)};else{let a=o.value[e],l=o.scale;if(!rr(a)&&l==null)continue;yield{label:xh(i,n,s),value:this.format[s](a,e),color:l==="color"?r[s][e]:null,opacity:l==="opacity"?r[s][e]:null}}}}function oT(e,t,n,i){return n.hint?.length?`${e(n.value[i]-t.value[i],i)}`:`${e(t.value[i],i)}\u2013${e(n.value[i],i)}`}function aT(e,t,n){let i=xh(e,t,`${n}1`,n),r=xh(e,t,`${n}2`,n);return i===r?i:`${i}\u2013${r}`}function xh(e,t,n,i=n){let r=t[n],s=e[r?.scale??n];return String(s?.label??r?.label??i)}function ox(e={}){let{facet:t,style:n,title:i,subtitle:r,caption:s,ariaLabel:o,ariaDescription:a}=e,l=G_(e.className),c=e.marks===void 0?[]:cT(e.marks);c.push(...LB(c));let u=PB(t,e),h=new Map;for(let F of c){let G=uT(F,u,e);G&&h.set(F,G)}let f=new Map;u&&sc(f,[u],e),sc(f,h,e);let d=cT(NB(c,f,e));for(let F of d){let G=uT(F,u,e);G&&h.set(F,G)}c.unshift(...d);let p=Y5(f,e);if(p!==void 0){let F=u?Fy(p,u):void 0;for(let J of c){if(J.facet===null||J.facet==="super")continue;let it=h.get(J);it!==void 0&&(it.facetsIndex=J.fx!=null||J.fy!=null?Fy(p,it):F)}let G=new Set;for(let{facetsIndex:J}of h.values())J?.forEach((it,ct)=>{it?.length>0&&G.add(ct)});p.forEach(0<G.size&&G.size<p.length?(J,it)=>J.empty=!G.has(it):J=>J.empty=!1);for(let J of c)if(J.facet==="exclude"){let it=h.get(J);it!==void 0&&(it.facetsIndex=K5(it.facetsIndex))}}for(let F of Se.keys())qy(e[F])&&F!=="fx"&&F!=="fy"&&f.set(F,[]);let y=new Map;for(let F of c){if(y.has(F))throw new Error("duplicate mark; each mark must be unique");let{facetsIndex:G,channels:J}=h.get(F)??{},{data:it,facets:ct,channels:$}=F.initialize(G,J,e);ax($,e),y.set(F,{data:it,facets:ct,channels:$})}let m=Qy(sc(f,y,e),e),g=X5(m,c,e);d5(m,g);let v=kE(m),{fx:S,fy:_}=v,M=S||_?yA(m,g):g,b=S||_?zB(v,g):g,x=D_(e),w=x.document,R=Al("svg").call(w.documentElement),A=R;x.ownerSVGElement=R,x.className=l,x.projection=w4(e,M),x.path=function(){return Pf(this.projection??L4(v))},x.filterFacets=(F,G)=>Fy(p,{channels:G,groups:W_(F,G)}),x.getMarkState=F=>{let G=y.get(F),J=h.get(F);return{...G,channels:{...G.channels,...J?.channels}}},x.dispatchValue=F=>{A.value!==F&&(A.value=F,A.dispatchEvent(new x.document.defaultView.Event("input",{bubbles:!0})))};let C=new Set;for(let[F,G]of y)if(F.initializer!=null){let J=F.facet==="super"?b:M,it=F.initializer(G.data,G.facets,G.channels,v,J,x);if(it.data!==void 0&&(G.data=it.data),it.facets!==void 0&&(G.facets=it.facets),it.channels!==void 0){let{fx:ct,fy:$,...lt}=it.channels;RB(lt),Object.assign(G.channels,lt);for(let ht of Object.values(lt)){let{scale:st}=ht;st!=null&&!WF(Se.get(st))&&(T2(ht,e),C.add(st))}(ct!=null||$!=null)&&h.set(F,!0)}}if(C.size){let F=new Map;sc(F,y,e,ct=>C.has(ct)),sc(f,y,e,ct=>C.has(ct));let G=BB(Qy(F,e),m),{scales:J,...it}=kE(G);Object.assign(m,G),Object.assign(v,it),Object.assign(v.scales,J)}let I,N;p!==void 0&&(I={x:S?.domain(),y:_?.domain()},p=j5(p,I),N=Z5(S,_,g));for(let[F,G]of y)G.values=F.scale(G.channels,v,x);let{width:D,height:P}=g;wr(R).attr("class",l).attr("fill","currentColor").attr("font-family","system-ui, sans-serif").attr("font-size",10).attr("text-anchor","middle").attr("width",D).attr("height",P).attr("viewBox",`0 0 ${D} ${P}`).attr("aria-label",o).attr("aria-description",a).call(F=>F.append("style").text(`:where(.${l}) {
  --plot-background: white;
  display: block;
  height: auto;
  height: intrinsic;
  max-width: 100%;
}
:where(.${l} text),
:where(.${l} tspan) {
  white-space: pre;
}`)).call(H_,n);for(let F of c){let{channels:G,values:J,facets:it}=y.get(F);if(p===void 0||F.facet==="super"){let ct=null;if(it&&(ct=it[0],ct=F.filter(ct,G,J),ct.length===0))continue;let $=F.render(ct,v,J,b,x);if($==null)continue;R.appendChild($)}else{let ct;for(let $ of p){if(!(F.facetAnchor?.(p,I,$)??!$.empty))continue;let lt=null;if(it){let st=h.has(F);if(lt=it[st?$.i:0],lt=F.filter(lt,G,J),lt.length===0)continue;!st&&lt===it[0]&&(lt=RF(lt)),lt.fx=$.x,lt.fy=$.y,lt.fi=$.i}let ht=F.render(lt,v,J,M,x);if(ht!=null){(ct??=wr(R).append("g")).append(()=>ht).datum($);for(let st of["aria-label","aria-description","aria-hidden","transform"])ht.hasAttribute(st)&&(ct.attr(st,ht.getAttribute(st)),ht.removeAttribute(st))}}ct?.selectChildren().each(N)}}let k=tB(m,x,e),{figure:O=i!=null||r!=null||s!=null||k.length>0}=e;O&&(A=w.createElement("figure"),A.className=`${l}-figure`,A.style.maxWidth="initial",i!=null&&A.append(lT(w,i,"h2")),r!=null&&A.append(lT(w,r,"h3")),A.append(...k,R),s!=null&&A.append(AB(w,s)),"value"in R&&(A.value=R.value,delete R.value)),A.scale=b5(v.scales,x),A.legend=Kk(m,x,e);let W=M4();return W>0&&wr(R).append("text").attr("x",D).attr("y",20).attr("dy","-1em").attr("text-anchor","end").attr("font-family","initial").text("\u26A0\uFE0F").append("title").text(`${W.toLocaleString("en-US")} warning${W===1?"":"s"}. Please check the console.`),A}function lT(e,t,n){if(t.ownerDocument)return t;let i=e.createElement(n);return i.append(t),i}function AB(e,t){let n=e.createElement("figcaption");return n.append(t),n}function cT(e){return e.flat(1/0).filter(t=>t!=null).map(CB)}function CB(e){return typeof e.render=="function"?e:new c_(e)}var c_=class extends Mn{constructor(t){if(typeof t!="function")throw new TypeError("invalid mark; missing render function");super(),this.render=t}render(){}};function ax(e,t){for(let n in e)T2(e[n],t);return e}function T2(e,t){let{scale:n,transform:i=!0}=e;if(n==null||!i)return;let{type:r,percent:s,interval:o,transform:a=s?l=>l==null?NaN:l*100:UT(o,r)}=t[n]??{};a!=null&&(e.value=De(e.value,a),e.transform=!1)}function RB(e){for(let t in e)tA(t,e[t])}function sc(e,t,n,i=AF){for(let{channels:r}of t.values())for(let s in r){let o=r[s],{scale:a}=o;if(a!=null&&i(a))if(a==="projection"){if(!R4(n)){let l=n.x?.domain===void 0,c=n.y?.domain===void 0;if(l||c){let[u,h]=I4(o);l&&Gy(e,"x",u),c&&Gy(e,"y",h)}}}else Gy(e,a,o)}return e}function Gy(e,t,n){let i=e.get(t);i!==void 0?i.push(n):e.set(t,[n])}function PB(e,t){if(e==null)return;let{x:n,y:i}=e;if(n==null&&i==null)return;let r=ba(e.data);if(r==null)throw new Error("missing facet data");let s={};n!=null&&(s.fx=fc(r,{value:n,scale:"fx"})),i!=null&&(s.fy=fc(r,{value:i,scale:"fy"})),ax(s,t);let o=W_(r,s);return{channels:s,groups:o,data:e.data}}function uT(e,t,n){if(e.facet===null||e.facet==="super")return;let{fx:i,fy:r}=e;if(i!=null||r!=null){let l=ba(e.data??i??r);if(l===void 0)throw new Error(`missing facet data in ${e.ariaLabel}`);if(l===null)return;let c={};return i!=null&&(c.fx=fc(l,{value:i,scale:"fx"})),r!=null&&(c.fy=fc(l,{value:r,scale:"fy"})),ax(c,n),{channels:c,groups:W_(l,c)}}if(t===void 0)return;let{channels:s,groups:o,data:a}=t;if(e.facet!=="auto"||e.data===a)return{channels:s,groups:o};a.length>0&&(o.size>1||o.size===1&&s.fx&&s.fy&&[...o][0][1].size>1)&&cc(ba(e.data))===cc(a)&&us(`Warning: the ${e.ariaLabel} mark appears to use faceted data, but isn\u2019t faceted. The mark data has the same length as the facet data and the mark facet option is "auto", but the mark data and facet data are distinct. If this mark should be faceted, set the mark facet option to true; otherwise, suppress this warning by setting the mark facet option to false.`)}function IB(e,t={}){return wa({...t,x:null,y:null},(n,i,r,s,o,a)=>a.getMarkState(e))}function LB(e){let t=[];for(let n of e){let i=n.tip;if(i){i===!0?i={}:typeof i=="string"&&(i={pointer:i});let{pointer:r,preferredAnchor:s}=i;r=/^x$/i.test(r)?lk:/^y$/i.test(r)?YE:X_,i=r(IB(n,i)),i.title=null,s===void 0&&(i.preferredAnchor=r===YE?"left":"bottom");let o=sx(n.data,i);o.facet=n.facet,o.facetAnchor=n.facetAnchor,t.push(o)}}return t}function NB(e,t,n){let{projection:i,x:r={},y:s={},fx:o={},fy:a={},axis:l,grid:c,facet:u={},facet:{axis:h=l,grid:f}=u,x:{axis:d=l,grid:p=d===null?null:c}=r,y:{axis:y=l,grid:m=y===null?null:c}=s,fx:{axis:g=h,grid:v=g===null?null:f}=o,fy:{axis:S=h,grid:_=S===null?null:f}=a}=n;(i||!qy(r)&&!fT("x",e))&&(d=p=null),(i||!qy(s)&&!fT("y",e))&&(y=m=null),t.has("fx")||(g=v=null),t.has("fy")||(S=_=null),d===void 0&&(d=!ch(e,"x")),y===void 0&&(y=!ch(e,"y")),g===void 0&&(g=!ch(e,"fx")),S===void 0&&(S=!ch(e,"fy")),d===!0&&(d="bottom"),y===!0&&(y="left"),g===!0&&(g=d==="top"||d===null?"bottom":"top"),S===!0&&(S=y==="right"||y===null?"left":"right");let M=[];return lh(M,_,Gk,a),ah(M,S,Uk,"right","left",u,a),lh(M,v,Hk,o),ah(M,g,Fk,"top","bottom",u,o),lh(M,m,ms,s),ah(M,y,i2,"left","right",n,s),lh(M,p,Cc,r),ah(M,d,r2,"bottom","top",n,r),M}function ah(e,t,n,i,r,s,o){if(!t)return;let a=DB(t);o=OB(a?i:t,s,o);let{line:l}=o;(n===i2||n===r2)&&l&&!uc(l)&&e.push(vB(UB(o))),e.push(n(o)),a&&e.push(n({...o,anchor:r,label:null}))}function lh(e,t,n,i){!t||uc(t)||e.push(n(FB(t,i)))}function DB(e){return/^\s*both\s*$/i.test(e)}function OB(e,t,{line:n=t.line,ticks:i,tickSize:r,tickSpacing:s,tickPadding:o,tickFormat:a,tickRotate:l,fontVariant:c,ariaLabel:u,ariaDescription:h,label:f=t.label,labelAnchor:d,labelArrow:p=t.labelArrow,labelOffset:y}){return{anchor:e,line:n,ticks:i,tickSize:r,tickSpacing:s,tickPadding:o,tickFormat:a,tickRotate:l,fontVariant:c,ariaLabel:u,ariaDescription:h,label:f,labelAnchor:d,labelArrow:p,labelOffset:y}}function UB(e){let{anchor:t,line:n}=e;return{anchor:t,facetAnchor:t+"-empty",stroke:n===!0?void 0:n}}function FB(e,{stroke:t=Ah(e)?e:void 0,ticks:n=kB(e)?e:void 0,tickSpacing:i,ariaLabel:r,ariaDescription:s}){return{stroke:t,ticks:n,tickSpacing:i,ariaLabel:r,ariaDescription:s}}function kB(e){switch(typeof e){case"number":return!0;case"string":return!Ah(e)}return hs(e)||typeof e?.range=="function"}function ch(e,t){let n=`${t}-axis `;return e.some(i=>i.ariaLabel?.startsWith(n))}function fT(e,t){for(let n of t)for(let i in n.channels){let{scale:r}=n.channels[i];if(r===e||r==="projection")return!0}return!1}function BB(e,t){for(let n in e){let i=e[n],r=t[n];i.label===void 0&&r&&(i.label=r.label)}return e}function zB({fx:e,fy:t},n){let{marginTop:i,marginRight:r,marginBottom:s,marginLeft:o,width:a,height:l}=k_(n),c=e&&hT(e),u=t&&hT(t);return{marginTop:t?u[0]:i,marginRight:e?a-c[1]:r,marginBottom:t?l-u[1]:s,marginLeft:e?c[0]:o,inset:{marginTop:n.marginTop,marginRight:n.marginRight,marginBottom:n.marginBottom,marginLeft:n.marginLeft},width:a,height:l}}function hT(e){let t=e.domain();if(t.length===0)return[0,e.bandwidth()];let n=e(t[0]),i=e(t[t.length-1]);return i<n&&([n,i]=[i,n]),[n,i+e.bandwidth()]}var VB=new Map([["basis",jS],["basis-closed",KS],["basis-open",QS],["bundle",eE],["bump-x",HS],["bump-y",WS],["cardinal",nE],["cardinal-closed",iE],["cardinal-open",rE],["catmull-rom",oE],["catmull-rom-closed",lE],["catmull-rom-open",uE],["linear",uo],["linear-closed",hE],["monotone-x",mE],["monotone-y",gE],["natural",_E],["step",xE],["step-after",bE],["step-before",vE]]);function A2(e=uo,t){if(typeof e=="function")return e;let n=VB.get(`${e}`.toLowerCase());if(!n)throw new Error(`unknown curve: ${e}`);if(t!==void 0){if("beta"in n)return n.beta(t);if("tension"in n)return n.tension(t);if("alpha"in n)return n.alpha(t)}return n}function GB(e=vh,t){return typeof e!="function"&&`${e}`.toLowerCase()==="auto"?vh:A2(e,t)}function vh(e){return uo(e)}function C2(e={y:"count"},t={}){[e,t]=cx(e,t);let{x:n,y:i}=t;return lx(bh(n,t,Ie),null,null,i,e,Tc(t))}function R2(e={x:"count"},t={}){[e,t]=cx(e,t);let{x:n,y:i}=t;return lx(null,bh(i,t,Ie),n,null,e,Ac(t))}function HB(e={fill:"count"},t={}){[e,t]=cx(e,t);let{x:n,y:i}=WB(t);return lx(n,i,null,null,e,Tc(Ac(t)))}function P2(e,t,n={}){if(n?.interval==null)return n;let{reduce:i=N_}=n,r={filter:null};return n[t]!=null&&(r[t]=i),n[`${t}1`]!=null&&(r[`${t}1`]=i),n[`${t}2`]!=null&&(r[`${t}2`]=i),e(r,n)}function I2({x:e=po,...t}={}){return P2(C2,"y",Ca({x:e,...J_(t)},"x"))}function L2({y:e=po,...t}={}){return P2(R2,"x",Ca({y:e,...K_(t)},"y"))}function lx(e,t,n,i,{data:r=L_,filter:s=yh,sort:o,reverse:a,...l}={},c={}){e=dT(e),t=dT(t),l=XB(l,c),r=O2(r,Ie),o=o==null?void 0:N2("sort",o,c),s=s==null?void 0:D2("filter",s,c),n!=null&&ya(l,"x","x1","x2")&&(n=null),i!=null&&ya(l,"y","y1","y2")&&(i=null);let[u,h]=On(e),[f,d]=On(e),[p,y]=On(t),[m,g]=On(t),[v,S]=n!=null?[n,"x"]:i!=null?[i,"y"]:[],[_,M]=On(v),{x:b,y:x,z:w,fill:R,stroke:A,x1:C,x2:I,y1:N,y2:D,domain:P,cumulative:k,thresholds:O,interval:W,...F}=c,[G,J]=On(w),[it]=Ii(R),[ct]=Ii(A),[$,lt]=On(it),[ht,st]=On(ct);return{..."z"in c&&{z:G||w},..."fill"in c&&{fill:$||R},..."stroke"in c&&{stroke:ht||A},...Mc(F,(tt,j,dt)=>{let ot=gh(we(tt,v),dt?.[S]),Y=we(tt,w),Pt=we(tt,it),gt=we(tt,ct),Dt=KT(l,{z:Y,fill:Pt,stroke:gt}),Nt=[],Qt=[],se=ot&&M([]),je=Y&&J([]),xe=Pt&&lt([]),gn=gt&&st([]),yn=e&&h([]),Rn=e&&d([]),V=t&&y([]),Pn=t&&g([]),me=jB(e,t,tt),ge=0;for(let mt of l)mt.initialize(tt);o&&o.initialize(tt),s&&s.initialize(tt);for(let mt of j){let Te=[];for(let Ot of l)Ot.scope("facet",mt);o&&o.scope("facet",mt),s&&s.scope("facet",mt);for(let[Ot,Gt]of ac(mt,Dt))for(let[L,E]of ac(Gt,ot))for(let[H,at]of me(E))if(Dt&&(at.z=Ot),!(s&&!s.reduce(H,at))){Te.push(ge++),Qt.push(r.reduceIndex(H,tt,at)),ot&&se.push(L),Y&&je.push(Dt===Y?Ot:Y[(H.length>0?H:E)[0]]),Pt&&xe.push(Dt===Pt?Ot:Pt[(H.length>0?H:E)[0]]),gt&&gn.push(Dt===gt?Ot:gt[(H.length>0?H:E)[0]]),yn&&(yn.push(at.x1),Rn.push(at.x2)),V&&(V.push(at.y1),Pn.push(at.y2));for(let rt of l)rt.reduce(H,at);o&&o.reduce(H,at)}Nt.push(Te)}return JT(Nt,o,a),{data:Qt,facets:Nt}}),...!ya(l,"x")&&(u?{x1:u,x2:f,x:mh(u,f)}:{x:b,x1:C,x2:I}),...!ya(l,"y")&&(p?{y1:p,y2:m,y:mh(p,m)}:{y:x,y1:N,y2:D}),..._&&{[S]:_},...Object.fromEntries(l.map(({name:tt,output:j})=>[tt,j]))}}function cx({cumulative:e,domain:t,thresholds:n,interval:i,...r},s){return[r,{cumulative:e,domain:t,thresholds:n,interval:i,...s}]}function bh(e,{cumulative:t,domain:n,thresholds:i,interval:r},s){return e={...xc(e)},e.domain===void 0&&(e.domain=n),e.cumulative===void 0&&(e.cumulative=t),e.thresholds===void 0&&(e.thresholds=i),e.interval===void 0&&(e.interval=r),e.value===void 0&&(e.value=s),e.thresholds=$B(e.thresholds,e.interval),e}function WB(e){let{x:t,y:n}=e;return t=bh(t,e),n=bh(n,e),[t.value,n.value]=go(t.value,n.value),{x:t,y:n}}function dT(e){if(e==null)return;let{value:t,cumulative:n,domain:i=Wn,thresholds:r}=e,s=o=>{let a=we(o,t),l;if(Fn(a)||YB(r)){a=De(a,PT,Float64Array);let[u,h]=typeof i=="function"?i(a):i,f=typeof r=="function"&&!ga(r)?r(a,u,h):r;typeof f=="number"&&(f=Df(u,h,f)),ga(f)&&(i===Wn&&(u=f.floor(u),h=f.offset(f.floor(h))),f=f.range(u,f.offset(h))),l=f}else{a=va(a);let[u,h]=typeof i=="function"?i(a):i,f=typeof r=="function"&&!ga(r)?r(a,u,h):r;if(typeof f=="number")if(i===Wn){let d=$o(u,h,f);if(isFinite(d))if(d>0){let p=Math.round(u/d),y=Math.round(h/d);p*d<=u||--p,y*d>h||++y;let m=y-p+1;f=new Float64Array(m);for(let g=0;g<m;++g)f[g]=(p+g)*d}else if(d<0){d=-d;let p=Math.round(u*d),y=Math.round(h*d);p/d<=u||--p,y/d>h||++y;let m=y-p+1;f=new Float64Array(m);for(let g=0;g<m;++g)f[g]=(p+g)/d}else f=[u];else f=[u]}else f=Ws(u,h,f);else ga(f)&&(i===Wn&&(u=f.floor(u),h=f.offset(f.floor(h))),f=f.range(u,f.offset(h)));l=f}let c=[];if(l.length===1)c.push([l[0],l[0]]);else for(let u=1;u<l.length;++u)c.push([l[u-1],l[u]]);return c.bin=(n<0?KB:n>0?ZB:ux)(c,l,a),c};return s.label=yo(t),s}function $B(e,t,n=pT){if(e===void 0)return t===void 0?n:Ta(t);if(typeof e=="string"){switch(e.toLowerCase()){case"freedman-diaconis":return b1;case"scott":return Pm;case"sturges":return g1;case"auto":return pT}return __(e)}return e}function XB(e,t){return qT(e,t,N2)}function N2(e,t,n){return P_(e,t,n,D2)}function D2(e,t,n){return I_(e,t,n,O2)}function O2(e,t){return Ph(e,t,qB)}function qB(e){switch(`${e}`.toLowerCase()){case"x":return JB;case"x1":return t6;case"x2":return e6;case"y":return QB;case"y1":return n6;case"y2":return i6;case"z":return QT}throw new Error(`invalid bin reduce: ${e}`)}function pT(e,t,n){return Math.min(200,Pm(e,t,n))}function YB(e){return NF(e)||hs(e)&&Fn(e)}function jB(e,t,n){let i=e?.(n),r=t?.(n);return i&&r?function*(s){let o=i.bin(s);for(let[a,[l,c]]of i.entries()){let u=r.bin(o[a]);for(let[h,[f,d]]of r.entries())yield[u[h],{data:n,x1:l,y1:f,x2:c,y2:d}]}}:i?function*(s){let o=i.bin(s);for(let[a,[l,c]]of i.entries())yield[o[a],{data:n,x1:l,x2:c}]}:function*(s){let o=r.bin(s);for(let[a,[l,c]]of r.entries())yield[o[a],{data:n,y1:l,y2:c}]}}function ux(e,t,n){return t=va(t),i=>{let r=e.map(()=>[]);for(let s of i)r[Yo(t,n[s])-1]?.push(s);return r}}function ZB(e,t,n){let i=ux(e,t,n);return r=>{let s=i(r);for(let o=1,a=s.length;o<a;++o){let l=s[o-1],c=s[o];for(let u of l)c.push(u)}return s}}function KB(e,t,n){let i=ux(e,t,n);return r=>{let s=i(r);for(let o=s.length-2;o>=0;--o){let a=s[o+1],l=s[o];for(let c of a)l.push(c)}return s}}function U2(e,t){let n=(+e+ +t)/2;return e instanceof Date?new Date(n):n}var JB={reduceIndex(e,t,{x1:n,x2:i}){return U2(n,i)}},QB={reduceIndex(e,t,{y1:n,y2:i}){return U2(n,i)}},t6={reduceIndex(e,t,{x1:n}){return n}},e6={reduceIndex(e,t,{x2:n}){return n}},n6={reduceIndex(e,t,{y1:n}){return n}},i6={reduceIndex(e,t,{y2:n}){return n}},r6={ariaLabel:"area",strokeWidth:1,strokeLinecap:"round",strokeLinejoin:"round",strokeMiterlimit:1},s6={ariaLabel:"area-line",fillOpacity:.3,stroke:"currentColor",strokeWidth:1.5,strokeLinecap:"round",strokeLinejoin:"round",strokeMiterlimit:1},mc=class extends Mn{constructor(t,n={},i=r6){let{x1:r,y1:s,x2:o,y2:a,z:l,curve:c,tension:u}=n;super(t,{x1:{value:r,scale:"x"},y1:{value:s,scale:"y"},x2:{value:o,scale:"x",optional:!0},y2:{value:a,scale:"y",optional:!0},z:{value:M_(n),optional:!0}},n,i),this.z=l,this.curve=A2(c,u)}filter(t){return t}render(t,n,i,r,s){let{x1:o,y1:a,x2:l=o,y2:c=a}=i;return Oe("svg:g",s).call(mi,this,r,s).call(Bn,this,n,0,0).call(u=>u.selectAll().data(V_(t,[o,a,l,c],this,i)).enter().append("path").call(kn,this).call(z_,this,i).attr("d",uy().curve(this.curve).defined(h=>h>=0).x0(h=>o[h]).y0(h=>a[h]).x1(h=>l[h]).y1(h=>c[h]))).node()}},Mh=class extends mc{constructor(t,n={}){super(t,n,s6),Dh(this,n)}render(t,n,i,r,s){let{x1:o,y1:a,x2:l=o,y2:c=a}=i;return Oe("svg:g",s).call(mi,this,r,s).call(Bn,this,n,0,0).call(u=>u.selectAll().data(V_(t,[o,a,l,c],this,i)).enter().append("g").call(kn,this).call(z_,this,i).call(h=>h.append("path").attr("stroke","none").attr("d",uy().curve(this.curve).defined(f=>f>=0).x0(f=>o[f]).y0(f=>a[f]).x1(f=>l[f]).y1(f=>c[f]))).call(h=>h.append("path").call(IA,this,i,s).attr("fill","none").attr("transform",Je?`translate(${Je},${Je})`:null).attr("d",Qf().curve(this.curve).defined(f=>f>=0).x(f=>l[f]).y(f=>c[f])))).node()}};function o6(e,t){let{x:n,y:i,line:r,color:s,stroke:o=s,fill:a=s,z:l=n===a||n===o?null:void 0,...c}=L2(t);return new(r?Mh:mc)(e,Q_({...c,x:n,y1:i,y2:void 0,z:l,stroke:o,fill:a}))}function fx(e,t){let{x:n,y:i,line:r,color:s,stroke:o=s,fill:a=s,z:l=i===a||i===o?null:void 0,...c}=I2(t);return new(r?Mh:mc)(e,tx({...c,x1:n,x2:void 0,y:i,z:l,stroke:o,fill:a}))}var a6={ariaLabel:"bar"},gc=class extends Mn{constructor(t,n,i={},r=a6){super(t,n,i,r),ex(this,i),nx(this,i)}render(t,n,i,r,s){let{rx:o,ry:a,rx1y1:l,rx1y2:c,rx2y1:u,rx2y2:h}=this,f=this._x(n,i,r),d=this._y(n,i,r),p=this._width(n,i,r),y=this._height(n,i,r);return Oe("svg:g",s).call(mi,this,r,s).call(this._transform,this,n).call(m=>m.selectAll().data(t).enter().call(l||c||u||h?g=>g.append("path").call(kn,this).call(ix,f,d,mT(f,p),mT(d,y),this).call(ar,this,i):g=>g.append("rect").call(kn,this).attr("x",f).attr("width",p).attr("y",d).attr("height",y).call(Wt,"rx",o).call(Wt,"ry",a).call(ar,this,i))).node()}_x(t,{x:n},{marginLeft:i}){let{insetLeft:r}=this;return n?s=>n[s]+r:i+r}_y(t,{y:n},{marginTop:i}){let{insetTop:r}=this;return n?s=>n[s]+r:i+r}_width({x:t},{x:n},{marginRight:i,marginLeft:r,width:s}){let{insetLeft:o,insetRight:a}=this,l=n&&t?t.bandwidth():s-i-r;return Math.max(0,l-o-a)}_height({y:t},{y:n},{marginTop:i,marginBottom:r,height:s}){let{insetTop:o,insetBottom:a}=this,l=n&&t?t.bandwidth():s-i-r;return Math.max(0,l-o-a)}};function mT(e,t){return typeof e=="function"&&typeof t=="function"?n=>e(n)+t(n):typeof e=="function"?n=>e(n)+t:typeof t=="function"?n=>e+t(n):e+t}var u_=class extends gc{constructor(t,n={},i){let{x1:r,x2:s,y:o}=n;super(t,{x1:{value:r,scale:"x"},x2:{value:s,scale:"x"},y:{value:o,scale:"y",type:"band",optional:!0}},n,i)}_transform(t,n,{x:i}){t.call(Bn,n,{x:i},0,0)}_x({x:t},{x1:n,x2:i},{marginLeft:r}){let{insetLeft:s}=this;return or(t)?r+s:o=>Math.min(n[o],i[o])+s}_width({x:t},{x1:n,x2:i},{marginRight:r,marginLeft:s,width:o}){let{insetLeft:a,insetRight:l}=this;return or(t)?o-r-s-a-l:c=>Math.max(0,Math.abs(i[c]-n[c])-a-l)}},f_=class extends gc{constructor(t,n={},i){let{x:r,y1:s,y2:o}=n;super(t,{y1:{value:s,scale:"y"},y2:{value:o,scale:"y"},x:{value:r,scale:"x",type:"band",optional:!0}},n,i)}_transform(t,n,{y:i}){t.call(Bn,n,{y:i},0,0)}_y({y:t},{y1:n,y2:i},{marginTop:r}){let{insetTop:s}=this;return or(t)?r+s:o=>Math.min(n[o],i[o])+s}_height({y:t},{y1:n,y2:i},{marginTop:r,marginBottom:s,height:o}){let{insetTop:a,insetBottom:l}=this;return or(t)?o-r-s-a-l:c=>Math.max(0,Math.abs(i[c]-n[c])-a-l)}};function l6(e,t={}){return Eh(t)||(t={...t,y:po,x2:Ie}),new u_(e,Q_(BA(K_(t))))}function c6(e,t={}){return Eh(t)||(t={...t,x:po,y2:Ie}),new f_(e,tx(zA(J_(t))))}var u6={ariaLabel:"cell"},h_=class extends gc{constructor(t,{x:n,y:i,...r}={}){super(t,{x:{value:n,scale:"x",type:"band",optional:!0},y:{value:i,scale:"y",type:"band",optional:!0}},r,u6)}_transform(t,n){t.call(Bn,n,{},0,0)}};function Rc(e,{x:t,y:n,...i}={}){return[t,n]=go(t,n),new h_(e,{...i,x:t,y:n})}var f6={ariaLabel:"dot",fill:"none",stroke:"currentColor",strokeWidth:1.5};function h6(e){return e.sort===void 0&&e.reverse===void 0?JF({channel:"-r"},e):e}var d_=class extends Mn{constructor(t,n={}){let{x:i,y:r,r:s,rotate:o,symbol:a=ha,frameAnchor:l}=n,[c,u]=bn(o,0),[h,f]=ZF(a),[d,p]=bn(s,h==null?3:4.5);super(t,{x:{value:i,scale:"x",optional:!0},y:{value:r,scale:"y",optional:!0},r:{value:d,scale:"r",filter:wh,optional:!0},rotate:{value:c,optional:!0},symbol:{value:h,scale:"auto",optional:!0}},h6(n),f6),this.r=p,this.rotate=u,this.symbol=f,this.frameAnchor=Ch(l);let{channels:y}=this,{symbol:m}=y;if(m){let{fill:g,stroke:v}=y;m.hint={fill:g?g.value===m.value?"color":"currentColor":this.fill??"currentColor",stroke:v?v.value===m.value?"color":"currentColor":this.stroke??"none"}}}render(t,n,i,r,s){let{x:o,y:a}=n,{x:l,y:c,r:u,rotate:h,symbol:f}=i,{r:d,rotate:p,symbol:y}=this,[m,g]=Ec(this,r),v=y===ha,S=u?void 0:d*d*Math.PI;return m_(d)&&(t=[]),Oe("svg:g",s).call(mi,this,r,s).call(Bn,this,{x:l&&o,y:c&&a}).call(_=>_.selectAll().data(t).enter().append(v?"circle":"path").call(kn,this).call(v?M=>{M.attr("cx",l?b=>l[b]:m).attr("cy",c?b=>c[b]:g).attr("r",u?b=>u[b]:d)}:M=>{M.attr("transform",q_`translate(${l?b=>l[b]:m},${c?b=>c[b]:g})${h?b=>` rotate(${h[b]})`:p?` rotate(${p})`:""}`).attr("d",u&&f?b=>{let x=es();return f[b].draw(x,u[b]*u[b]*Math.PI),x}:u?b=>{let x=es();return y.draw(x,u[b]*u[b]*Math.PI),x}:f?b=>{let x=es();return f[b].draw(x,S),x}:(()=>{let b=es();return y.draw(b,S),b})())}).call(ar,this,i)).node()}};function xo(e,{x:t,y:n,...i}={}){return i.frameAnchor===void 0&&([t,n]=go(t,n)),new d_(e,{...i,x:t,y:n})}var d6={ariaLabel:"line",fill:"none",stroke:"currentColor",strokeWidth:1.5,strokeLinecap:"round",strokeLinejoin:"round",strokeMiterlimit:1},yc=class extends Mn{constructor(t,n={}){let{x:i,y:r,z:s,curve:o,tension:a}=n;super(t,{x:{value:i,scale:"x"},y:{value:r,scale:"y"},z:{value:M_(n),optional:!0}},n,d6),this.z=s,this.curve=GB(o,a),Dh(this,n)}filter(t){return t}project(t,n,i){this.curve!==vh&&super.project(t,n,i)}render(t,n,i,r,s){let{x:o,y:a}=i,{curve:l}=this;return Oe("svg:g",s).call(mi,this,r,s).call(Bn,this,n).call(c=>c.selectAll().data(V_(t,[o,a],this,i)).enter().append("path").call(kn,this).call(z_,this,i).call(IA,this,i,s).attr("d",l===vh&&s.projection?p6(s.path(),o,a):Qf().curve(l).defined(u=>u>=0).x(u=>o[u]).y(u=>a[u]))).node()}};function p6(e,t,n){return t=va(t),n=va(n),i=>{let r=[],s=[r];for(let o of i)o===-1?(r=[],s.push(r)):r.push([t[o],n[o]]);return e({type:"MultiLineString",coordinates:s})}}function vo(e,{x:t,y:n,...i}={}){return[t,n]=go(t,n),new yc(e,{...i,x:t,y:n})}function m6(e,t){let{x:n,y:i,stroke:r,z:s=r===n?null:void 0,...o}=L2(t);return new yc(e,{...o,x:n,y:i,z:s,stroke:r})}function g6(e,t){let{x:n,y:i,stroke:r,z:s=r===i?null:void 0,...o}=I2(t);return new yc(e,{...o,x:n,y:i,z:s,stroke:r})}var y6={dot:xo,line:vo,lineX:m6,lineY:g6,areaX:o6,areaY:fx,ruleX:Ra,ruleY:Pa,barX:l6,barY:c6,rect:gB,rectX:yB,rectY:rx,cell:Rc,bin:HB,binX:C2,binY:R2,group:i4,groupX:e4,groupY:n4},k$=Object.fromEntries(Object.entries(y6).map(([e,t])=>[t,e]));var B$=new Uint8ClampedArray(4);var Hy,gT;function _6(){if(gT)return Hy;gT=1;function e(o,a,l,c,u){for(var h=u+1;c<=u;){var f=c+u>>>1,d=o[f],p=l!==void 0?l(d,a):d-a;p>=0?(h=f,u=f-1):c=f+1}return h}function t(o,a,l,c,u){for(var h=u+1;c<=u;){var f=c+u>>>1,d=o[f],p=l!==void 0?l(d,a):d-a;p>0?(h=f,u=f-1):c=f+1}return h}function n(o,a,l,c,u){for(var h=c-1;c<=u;){var f=c+u>>>1,d=o[f],p=l!==void 0?l(d,a):d-a;p<0?(h=f,c=f+1):u=f-1}return h}function i(o,a,l,c,u){for(var h=c-1;c<=u;){var f=c+u>>>1,d=o[f],p=l!==void 0?l(d,a):d-a;p<=0?(h=f,c=f+1):u=f-1}return h}function r(o,a,l,c,u){for(;c<=u;){var h=c+u>>>1,f=o[h],d=l!==void 0?l(f,a):f-a;if(d===0)return h;d<=0?c=h+1:u=h-1}return-1}function s(o,a,l,c,u,h){return typeof l=="function"?h(o,a,l,c===void 0?0:c|0,u===void 0?o.length-1:u|0):h(o,a,void 0,l===void 0?0:l|0,c===void 0?o.length-1:c|0)}return Hy={ge:function(o,a,l,c,u){return s(o,a,l,c,u,e)},gt:function(o,a,l,c,u){return s(o,a,l,c,u,t)},lt:function(o,a,l,c,u){return s(o,a,l,c,u,n)},le:function(o,a,l,c,u){return s(o,a,l,c,u,i)},eq:function(o,a,l,c,u){return s(o,a,l,c,u,r)}},Hy}var Wy,yT;function x6(){if(yT)return Wy;yT=1;var e=_6(),t=0,n=1,i=2;Wy=S;function r(_,M,b,x,w){this.mid=_,this.left=M,this.right=b,this.leftPoints=x,this.rightPoints=w,this.count=(M?M.count:0)+(b?b.count:0)+x.length}var s=r.prototype;function o(_,M){_.mid=M.mid,_.left=M.left,_.right=M.right,_.leftPoints=M.leftPoints,_.rightPoints=M.rightPoints,_.count=M.count}function a(_,M){var b=m(M);_.mid=b.mid,_.left=b.left,_.right=b.right,_.leftPoints=b.leftPoints,_.rightPoints=b.rightPoints,_.count=b.count}function l(_,M){var b=_.intervals([]);b.push(M),a(_,b)}function c(_,M){var b=_.intervals([]),x=b.indexOf(M);return x<0?t:(b.splice(x,1),a(_,b),n)}s.intervals=function(_){return _.push.apply(_,this.leftPoints),this.left&&this.left.intervals(_),this.right&&this.right.intervals(_),_},s.insert=function(_){var M=this.count-this.leftPoints.length;if(this.count+=1,_[1]<this.mid)this.left?4*(this.left.count+1)>3*(M+1)?l(this,_):this.left.insert(_):this.left=m([_]);else if(_[0]>this.mid)this.right?4*(this.right.count+1)>3*(M+1)?l(this,_):this.right.insert(_):this.right=m([_]);else{var b=e.ge(this.leftPoints,_,p),x=e.ge(this.rightPoints,_,y);this.leftPoints.splice(b,0,_),this.rightPoints.splice(x,0,_)}},s.remove=function(_){var M=this.count-this.leftPoints;if(_[1]<this.mid){if(!this.left)return t;var b=this.right?this.right.count:0;if(4*b>3*(M-1))return c(this,_);var x=this.left.remove(_);return x===i?(this.left=null,this.count-=1,n):(x===n&&(this.count-=1),x)}else if(_[0]>this.mid){if(!this.right)return t;var w=this.left?this.left.count:0;if(4*w>3*(M-1))return c(this,_);var x=this.right.remove(_);return x===i?(this.right=null,this.count-=1,n):(x===n&&(this.count-=1),x)}else{if(this.count===1)return this.leftPoints[0]===_?i:t;if(this.leftPoints.length===1&&this.leftPoints[0]===_){if(this.left&&this.right){for(var R=this,A=this.left;A.right;)R=A,A=A.right;if(R===this)A.right=this.right;else{var C=this.left,x=this.right;R.count-=A.count,R.right=A.left,A.left=C,A.right=x}o(this,A),this.count=(this.left?this.left.count:0)+(this.right?this.right.count:0)+this.leftPoints.length}else this.left?o(this,this.left):o(this,this.right);return n}for(var C=e.ge(this.leftPoints,_,p);C<this.leftPoints.length&&this.leftPoints[C][0]===_[0];++C)if(this.leftPoints[C]===_){this.count-=1,this.leftPoints.splice(C,1);for(var x=e.ge(this.rightPoints,_,y);x<this.rightPoints.length&&this.rightPoints[x][1]===_[1];++x)if(this.rightPoints[x]===_)return this.rightPoints.splice(x,1),n}return t}};function u(_,M,b){for(var x=0;x<_.length&&_[x][0]<=M;++x){var w=b(_[x]);if(w)return w}}function h(_,M,b){for(var x=_.length-1;x>=0&&_[x][1]>=M;--x){var w=b(_[x]);if(w)return w}}function f(_,M){for(var b=0;b<_.length;++b){var x=M(_[b]);if(x)return x}}s.queryPoint=function(_,M){if(_<this.mid){if(this.left){var b=this.left.queryPoint(_,M);if(b)return b}return u(this.leftPoints,_,M)}else if(_>this.mid){if(this.right){var b=this.right.queryPoint(_,M);if(b)return b}return h(this.rightPoints,_,M)}else return f(this.leftPoints,M)},s.queryInterval=function(_,M,b){if(_<this.mid&&this.left){var x=this.left.queryInterval(_,M,b);if(x)return x}if(M>this.mid&&this.right){var x=this.right.queryInterval(_,M,b);if(x)return x}return M<this.mid?u(this.leftPoints,M,b):_>this.mid?h(this.rightPoints,_,b):f(this.leftPoints,b)};function d(_,M){return _-M}function p(_,M){var b=_[0]-M[0];return b||_[1]-M[1]}function y(_,M){var b=_[1]-M[1];return b||_[0]-M[0]}function m(_){if(_.length===0)return null;for(var M=[],b=0;b<_.length;++b)M.push(_[b][0],_[b][1]);M.sort(d);for(var x=M[M.length>>1],w=[],R=[],A=[],b=0;b<_.length;++b){var C=_[b];C[1]<x?w.push(C):x<C[0]?R.push(C):A.push(C)}var I=A,N=A.slice();return I.sort(p),N.sort(y),new r(x,m(w),m(R),I,N)}function g(_){this.root=_}var v=g.prototype;v.insert=function(_){this.root?this.root.insert(_):this.root=new r(_[0],null,null,[_],[_])},v.remove=function(_){if(this.root){var M=this.root.remove(_);return M===i&&(this.root=null),M!==t}return!1},v.queryPoint=function(_,M){if(this.root)return this.root.queryPoint(_,M)},v.queryInterval=function(_,M,b){if(_<=M&&this.root)return this.root.queryInterval(_,M,b)},Object.defineProperty(v,"count",{get:function(){return this.root?this.root.count:0}}),Object.defineProperty(v,"intervals",{get:function(){return this.root?this.root.intervals([]):[]}});function S(_){return!_||_.length===0?new g(null):new g(m(_))}return Wy}var z$=x6();function hx(e){return{mapIndex(t,n,i){let r=+e(t,n);for(let s of t)i[s]=n[s]===null?NaN:n[s]/r}}}function Pc(e){return hx((t,n)=>e(t,i=>n[i]))}var V$=hx((e,t)=>{for(let n=0;n<e.length;++n){let i=t[e[n]];if(rr(i))return i}}),G$=hx((e,t)=>{for(let n=e.length-1;n>=0;--n){let i=t[e[n]];if(rr(i))return i}});var H$=Pc(Hn),W$=Pc(Im),$$=Pc(El),X$=Pc(Ai),q$=Pc(qi);function gs(e,t){let n=K("div",{class:"chart"}),i=()=>{let r=n.clientWidth;if(r===0)return;let s=ox({width:r,height:260,marginLeft:56,marginBottom:38,ariaLabel:e,...t(r)});s.querySelector("style")?.remove(),s.setAttribute("role","img"),an(n,[s])};return Lu(n,i),{element:n,redraw:i}}var v6=490;function k2(e){let t=e.compared().flatMap(f=>f.summary?.distribution?{...f,...f.summary.distribution}:[]);if(t.length===0)return[e.compared().some(({summary:p})=>p&&p.n>1)&&Ce("Distribution",K("p",{class:"hint"},"With so many groups, the page has no room for this distribution. Sweep the settings of interest alone."))];let[n,i]=new Set(t.flatMap(({extremes:f})=>f.map(([d])=>d)));if(i===void 0)return[Ce("Distribution",K("p",{},`Every run that has ${e.measure} has ${Le(n,9)}.`))];let r=t.flatMap(({start:f,width:d,counts:p})=>[f,f+d*p.length]),s={label:e.measure,domain:[Math.min(...r),Math.max(...r)],tickSpacing:70},o=t.flatMap(({name:f,colour:d,start:p,width:y,counts:m,summary:g})=>{let v=m.map((_,M)=>({from:p+M*y,to:p+(M+1)*y,count:_})),{element:S}=gs(`Histogram of ${e.measure} for ${f}`,()=>({height:Math.max(290/t.length,130),x:s,y:{label:"runs",tickSpacing:40,tickFormat:_=>_%1?"":String(_)},marks:[ms({tickSpacing:40}),rx(v,{x1:"from",x2:"to",y:"count",fill:d,insetLeft:.5,insetRight:.5}),Ra([g?.p50],{stroke:"#fff",strokeDasharray:"4 3"}),Pa([0])]}));return[t.length>1&&Mr([[f,d]]),S]}),a=t.flatMap(({name:f,colour:d,percentiles:p})=>p.map((y,m)=>({name:f,colour:d,value:y,percent:m}))),l=({name:f,value:d,percent:p})=>`${f}
${p}% by ${kh(e,d)}`,c=gs(`The odds of ${e.measure} up to each value`,f=>({height:f<v6?290:Math.max(290,150*t.length),x:s,y:{label:"% of runs",domain:[0,100]},marks:[Cc({tickSpacing:70}),ms(),vo(a,{x:"value",y:"percent",z:"name",stroke:"colour",strokeWidth:2,title:l,tip:!0})]})),u=t.length>1&&Mr(t.map(({name:f,colour:d})=>[f,d])),h=()=>t.length===1&&e.variedAxes.length>0&&K("p",{},t[0].name);return[Ce("Distribution",h(),...o,K("p",{class:"hint"},"The dashed line is the median.")),Ce("Odds of this value or less",h(),...b6(e,t),u,c.element)]}function b6(e,t){let n=K("input",{type:"text",value:e.limit,size:9,placeholder:e.isTime?"m:ss or ticks":""}),i=K("p",{role:"status"}),r=()=>{e.limit=n.value;let[,s,o]=/^\s*(\d+):([0-5]\d(?:\.\d*)?)\s*$/.exec(n.value)??[],a=e.isTime&&o?(Number(s)*60+Number(o))*20:Number(n.value),l=t.map(({name:h,group:f,summary:d,percentiles:p})=>{let y=p.findLastIndex(v=>v<=a),m=y<0?"none":y===0?"under 1%":`${y}%`,g=d?.cutOff&&a>Number(f.limit)?`${Math.max(y,0)}% or more`:m;return t.length>1?`${g} with ${h}`:g}),c=e.isTime?"Type a time, such as 1:30, or ticks.":"Type a number.",u=Number.isNaN(a)?c:`Up to ${kh(e,a)}: ${l.join("; ")}.`;i.textContent=n.value.trim()&&u};return n.addEventListener("input",r),r(),[K("div",{class:"menus"},Gn("Up to",n)),i]}function kh({isTime:e},t){let n=e&&typeof t=="number"&&t>=0;return Le(t,5)+(n?` (${br(Math.round(t))})`:"")}function B2(e){let{isTime:t}=e,n=({group:l,summary:c},u)=>{let h=Math.ceil((l.runs-l.failed)*u/100),f=c?.n??0;if(!(!t||h<=f))return h<=f+(c?.cutOff??l.atLimit)?`over ${l.limit}`:"never"},i=l=>c=>n(c,l)??Le(c.summary?.distribution?.percentiles[l]),s=[["runs",({group:l})=>String(l.runs)],["mean",({summary:l})=>l?.cutOff?Vs(l):kh(e,l?.mean)],["95% interval",({summary:l})=>l?.ci95?.map(c=>Le(c,5)).join(" to ")??"\u2013"],["least",l=>F2(l,0)],["5%",i(5)],["median",l=>n(l,50)??kh(e,l.summary?.p50)],["95%",i(95)],["greatest",l=>n(l,100)??F2(l,1)],["without it",({group:l,summary:c})=>String(l.runs-l.failed-(c?.n??0))],["at the tick limit",({group:l})=>String(l.atLimit)],["failed",({group:l})=>String(l.failed)]].filter(([,l])=>e.compared().some(c=>l(c)!=="\u2013")),o=e.compared().map(l=>[K("span",{},Si(l.colour),l.name,l.group.isStranded&&" (no place to stand)"),...s.map(([,c])=>c(l))]),a=o.length>0?Ei(["",...s.map(([l])=>l)],o):"No run has these settings.";return Ce(e.measure||"Runs",In("Statistics",K("div",{class:"facts"},a)))}function F2({summary:e},t){let n=e?.distribution?.extremes[t];return n?`${Le(n[0])} (seed ${n[1]})`:"\u2013"}var G2="A cross marks a mean that is not whole: runs that were cut off count at the tick limit, and others that lack the measure are left out. ",Ic=5,z2=10,dx=100;function px(e,t,n){let i=e.summary(t,n),r=n.runs-(i?.n??0),s=[n.isStranded&&"no place to stand",r>0&&`${r} of ${n.runs} runs lack it`],o=[Wu(t,n),`${e.measure}: ${Vs(i)}`,...s].filter(Boolean);return{group:n,lostShare:e.isTime?r/n.runs:0,isPartial:i!==null&&r>0,mean:i?.mean,low:i?.ci95?.[0],high:i?.ci95?.[1],title:o.join(`
`)}}function H2(e,t){let{across:n,down:i}=e;return n?i?M6(e,n,i,t):w6(e,n):[]}function V2({values:e},t,n){return e.filter((i,r)=>r%Math.ceil(e.length*n/t)===0)}function M6(e,t,n,i){let{file:r}=e,s=e.slice(r,[t,n]).map(m=>({...px(e,r,m),x:zs(r,m,t.key),y:zs(r,m,n.key)})),o=({group:m,mean:g})=>g!==void 0&&!m.isStranded,a=s.filter(m=>o(m)&&m.isPartial),l=s.filter(o).map(({mean:m})=>m??0),[c,u]=[Math.min(...l),Math.max(...l)],[h,f]=[{x:"x",y:"y"},e.group],{element:d}=gs(`Heat map of ${e.measure} over ${t.key} and ${n.key}`,m=>{let g=Math.min(m-76,620),v=Math.min(Math.max(g*n.values.length/t.values.length,160),520),S=g/t.values.length>10?.5:-.25,M={type:"band",padding:0,round:!1,tickFormat:b=>ks(b,9)};return{width:g+76,height:v+50,marginLeft:66,marginTop:12,marginRight:10,x:{...M,label:t.key,domain:t.values,ticks:V2(t,g,50)},y:{...M,label:n.key,domain:n.values,ticks:V2(n,v,28)},color:{type:"linear",domain:[c,u],range:Fs,interpolate:"rgb"},marks:[Rc(s.filter(b=>!o(b)),{...h,fill:"#2c3342",inset:S}),Rc(s.filter(o),{...h,fill:"mean",inset:S}),xo(a,{...h,symbol:"times",r:Math.min(g/t.values.length/4,5),stroke:"#fff"}),Rc(s.filter(({group:b})=>b===f),{...h,stroke:"#fff",strokeWidth:2.5}),sx(s,X_({...h,title:"title",maxRadius:Math.max(g,v)}))]}});d.addEventListener("click",()=>{let m=d.firstElementChild?.value;m&&(e.choose(m.group),i())});let p=!s.every(o)&&" Grey has no value, or no place to stand.",y=K("p",{class:"hint"},l.length>0&&Pu(c,u)," Click a cell to choose it.",p,a.length>0&&` ${G2}`);return[d,y]}function w6(e,t){let n=e.shortAxis(t),i=e.files.filter(f=>f.axes.some(({key:d})=>d===t.key)),r=i.flatMap(f=>e.slice(f,[t,n]).map(d=>({...px(e,f,d),setting:zs(f,d,t.key),series:e.nameOf(f,d,n)}))),s=[...new Set(r.map(({series:f})=>f))],o=({series:f})=>Jr(s.indexOf(f)),a=`Mean ${e.measure} by ${t.key}`,l=i.every(f=>f.axes.some(d=>d.key===t.key&&r1(d))),{element:c}=gs(a,f=>{let p={...{fill:v=>v.group.isStranded?"#171b24":o(v),stroke:o},r:r.length>200?1:3.5,title:"title",tip:!0},y={filter:"isPartial",symbol:"times",r:4,stroke:"#fff"};if(l){let v=({setting:_})=>Number(_),S={x:v,z:"series",sort:v};return{height:320,x:{label:t.key,tickSpacing:70},y:{label:e.measure,nice:!0},marks:[ms(),fx(r,{...S,y1:"low",y2:"high",fill:o,fillOpacity:.2}),vo(r,{...S,y:"mean",stroke:o}),xo(r,{...p,x:v,y:"mean"}),xo(r,{...y,x:v,y:"mean"})]}}let m=t.values.slice(0,dx),g=Math.min(Math.max(...m.map(v=>v.length)),Math.floor(f/18));return{height:70+(24+z2*s.length)*m.length,marginLeft:20+7*g,x:{label:e.measure,nice:!0,tickSpacing:70},y:{label:null,type:"point",domain:m,tickFormat:v=>ks(v,g)},marks:[Cc({tickSpacing:70}),...s.flatMap((v,S)=>{let _=r.filter(({series:b})=>b===v),M={y:"setting",dy:(S-(s.length-1)/2)*z2};return[Pa(_,{...M,x1:"low",x2:"high",stroke:o,strokeWidth:2}),xo(_,{...p,...M,x:"mean"}),xo(_,{...y,...M,x:"mean"})]})]}}),u=[r.some(({low:f})=>f!==void 0)&&"Means, with their 95% intervals. ",r.some(({group:f})=>f.isStranded)&&"A hollow dot has no place to stand. ",r.some(({isPartial:f})=>f)&&G2,!l&&t.values.length>dx&&`The first ${dx} values are shown.`];return[s.length>1&&Mr(s.map((f,d)=>[f,Jr(d)])),c,K("p",{class:"hint"},...u)]}function W2(e,t){let{file:n}=e,r=n.groups.map(a=>px(e,n,a)).filter(({group:a,mean:l})=>(e.isTime||l!==void 0)&&!a.isStranded);if(r.length<=2*Ic)return null;r.sort((a,l)=>a.lostShare-l.lostShare||(a.mean??0)-(l.mean??0));let s=({group:a,low:l,high:c},u)=>{let h=()=>{e.choose(a),t()},f=wi(Wu(n,a),h,{class:"link",id:`rank-${u}`}),d=l===void 0?"\u2013":`${Le(l)} to ${Le(c)}`,p=e.summary(n,a);return[f,Vs(p),d,`${p?.n??0} of ${a.runs}`]},o=[...r.slice(0,Ic),...r.slice(-Ic)].map(s);return o.splice(Ic,0,[`\u2026 ${r.length-2*Ic} more`]),Ce("Lowest and highest",In("Ranking",Ei(["","mean","95% interval","runs"],o)))}var $2=4,S6=300;function X2(e,t){if(new Set(e.map(l=>l.name)).size<e.length)for(let[l,c]of e.entries())c.name+=` (${l+1})`;let n=new Hu(e),i=[...new Set(e.map(l=>l.scenario))].join(" and ");document.title=`${i} \xB7 Tickloom`;let r=K("div",{class:"results"}),s=new Fo,o=()=>{n.writeAddress();let l=document.activeElement?.id;r.style.minHeight=`${r.offsetHeight}px`;let c=n.across&&Ce("By setting",A6(n,o),...H2(n,o)),u=C6(n);an(r,[T6(n,o),B2(n),c&&zo(c,yl(W2(n,o),u)),zo(...k2(n)),t&&zu(R6(n,s),t),zo(!c&&u,P6(e))]),l&&document.getElementById(l)?.focus({preventScroll:!0})};o(),addEventListener("hashchange",()=>{n.followAddress(),o()});let a=e.flatMap(l=>l.warnings.map(c=>e.length>1?`${l.name}: ${c}`:c));return[K("header",{},K("h1",{},i),...e.map(E6)),Iu(a),r]}function E6({name:e,groups:t,seeds:[n,i]}){let r=o=>t.reduce((a,l)=>a+l[o],0),s=[e,gl(r("runs"),"run")+(t.length>1?` in ${gl(t.length,"group")}`:""),BigInt(i)-BigInt(n)>1?`seeds ${n}..${i}`:`seed ${n}`,r("atLimit")>0&&`${r("atLimit").toLocaleString("en")} at the tick limit`,r("failed")>0&&`${r("failed").toLocaleString("en")} failed`];return K("p",{},s.filter(Boolean).join(" \xB7 "))}function Lc(e,t,n,i,r){if(n.length<=S6)return Gn(t,Object.assign(ri(t,n,i,r),{id:e}));let s=K("input",{id:e,type:"range",max:n.length-1,value:i});return s.addEventListener("change",()=>r(s.valueAsNumber)),Gn(`${t}: ${n[i]}`,s)}function T6(e,t){let{files:n,measures:i,settings:r}=e,s=Lc("measure","Measure",i,i.indexOf(e.measure),u=>{e.measure=i[u],t()}),o=n.map(u=>u.name),a=Lc("file","File",o,n.indexOf(e.file),u=>{e.open(n[u]),t()}),c=e.variedAxes.filter(u=>u!==e.shortAxis()).map(({key:u,values:h},f)=>Lc(`axis-${f}`,u,h,h.indexOf(r.get(u)??""),d=>{r.set(u,h[d]),t()}));return K("div",{class:"menus"},i.length>0&&s,n.length>1&&n.some(({axes:u})=>u.length>0)&&a,...c)}function A6(e,t){let n=e.variedAxes,i=n.map(l=>l.key),r=Lc("across","Across",i,i.indexOf(e.across?.key??""),l=>{[e.across,e.down]=[n[l],n[l]===e.down?e.across:e.down],t()}),s=n.filter(l=>l!==e.across),o=["the measure",...s.map(l=>l.key)],a=Lc("down","Down",o,e.down?s.indexOf(e.down)+1:0,l=>{e.down=s[l-1],t()});return n.length>1&&K("div",{class:"menus"},r,a)}function C6(e){let t=e.compared(),n=t.map(({group:s})=>e.files.find(o=>o.groups.includes(s))??e.file),i=e.measures.map(s=>[s,...t.map(({group:o},a)=>Vs(e.summary(n[a],o,s)))]),r=["",...t.map(({name:s})=>s)];return i.length>1&&Ce("Means of all measures",In("Means",Ei(r,i)))}function R6(e,t){let n=e.compared().flatMap(({name:a,group:l})=>l.graphs.map(c=>({name:a,graph:c}))),i=e.file.graphs.map(a=>({name:`all groups of ${e.file.name}`,graph:a})),r=[...n,...i],s=r.slice(0,$2).map(({name:a,graph:l})=>Bu(l,a,t)),o=r.length>$2&&K("p",{class:"hint"},"The Mermaid text has the rest.");return K("div",{class:"figures"},...s,o)}function P6(e){let t=e.flatMap(({name:n,notes:i})=>[e.length>1&&K("h3",{},n),K("div",{},...i.map(r=>K("p",{},r)))]);return Ce("About",...t)}var Cs={LEFT:0,MIDDLE:1,RIGHT:2,ROTATE:0,DOLLY:1,PAN:2},Rs={ROTATE:0,PAN:1,DOLLY_PAN:2,DOLLY_ROTATE:3},A3=0,$x=1,C3=2;var cu=1,R3=2,sl=3,Ps=0,An=1,dr=2,Co=0,ol=1,Xx=2,qx=3,Yx=4,P3=5;var Ro=100,I3=101,L3=102,N3=103,D3=104,O3=200,U3=201,F3=202,k3=203,jx=204,Zx=205,B3=206,z3=207,V3=208,G3=209,H3=210,W3=211,$3=212,X3=213,q3=214,yd=0,_d=1,xd=2,ja=3,vd=4,bd=5,Za=6,Md=7,Kx=0,Y3=1,j3=2,pr=0,Jx=1,Qx=2,tv=3,ev=4,nv=5,iv=6,rv=7;var sv=300,jr=301,Is=302,uu=303,fu=304,wd=1e3,ur=1001,Sd=1002,Ee=1003,Kd=1004;var ov=1005;var En=1006,Z3=1007;var Po=1008;var ni=1009,av=1010,lv=1011,al=1012,Jd=1013,zi=1014,vi=1015,Vi=1016,Qd=1017,tp=1018,Io=1020,cv=35902,uv=35899,fv=1021,hv=1022,Gi=1023,hr=1026,mr=1027,dv=1028,ep=1029,Ls=1030,np=1031;var ip=1033,hu=33776,du=33777,pu=33778,mu=33779,rp=35840,sp=35841,op=35842,ap=35843,lp=36196,cp=37492,up=37496,fp=37488,hp=37489,gu=37490,dp=37491,pp=37808,mp=37809,gp=37810,yp=37811,_p=37812,xp=37813,vp=37814,bp=37815,Mp=37816,wp=37817,Sp=37818,Ep=37819,Tp=37820,Ap=37821,Cp=36492,Rp=36494,Pp=36495,Ip=36283,Lp=36284,yu=36285,Np=36286;var zc=2300,Ed=2301,md=2302,kx=2303,Bx=2400,zx=2401,Vx=2402;var K3=3200;var pv=0,J3=1,Zr="",Zn="srgb",To="srgb-linear",Vc="linear",he="srgb";var gd=7680;var Q3=519,tC=512,eC=513,nC=514,mv=515,iC=516,rC=517,gv=518,yv=519,_v=35044;var xv="300 es",yi=2e3,Gc=2001;function I6(e){for(let t=e.length-1;t>=0;--t)if(e[t]>=65535)return!0;return!1}var L6={Int8Array,Uint8Array,Uint8ClampedArray,Int16Array,Uint16Array,Int32Array,Uint32Array,Float32Array,Float64Array};typeof Float16Array<"u"&&(L6.Float16Array=Float16Array);function N6(e){return ArrayBuffer.isView(e)&&!(e instanceof DataView)}function Hc(e){return document.createElementNS("http://www.w3.org/1999/xhtml",e)}function sC(){let e=Hc("canvas");return e.style.display="block",e}var q2={},Ka=null;function Wc(...e){let t="THREE."+e.shift();Ka?Ka("log",t,...e):console.log(t,...e)}function oC(e){let t=e[0];if(typeof t=="string"&&t.startsWith("TSL:")){let n=e[1];n&&n.isStackTrace?e[0]+=" "+n.getLocation():e[1]='Stack trace not available. Enable "THREE.Node.captureStackTrace" to capture stack traces.'}return e}function Ft(...e){e=oC(e);let t="THREE."+e.shift();if(Ka)Ka("warn",t,...e);else{let n=e[0];n&&n.isStackTrace?console.warn(n.getError(t)):console.warn(t,...e)}}function Bt(...e){e=oC(e);let t="THREE."+e.shift();if(Ka)Ka("error",t,...e);else{let n=e[0];n&&n.isStackTrace?console.error(n.getError(t)):console.error(t,...e)}}function fr(...e){let t=e.join(" ");t in q2||(q2[t]=!0,Ft(...e))}function aC(e,t,n){return new Promise(function(i,r){function s(){switch(e.clientWaitSync(t,e.SYNC_FLUSH_COMMANDS_BIT,0)){case e.WAIT_FAILED:r();break;case e.TIMEOUT_EXPIRED:setTimeout(s,n);break;default:i()}}setTimeout(s,n)})}var lC={[yd]:yd,[xd]:Za,[vd]:vd,[ja]:bd,[_d]:_d,[Za]:xd,[Md]:Md,[bd]:ja},ki=class{addEventListener(t,n){this._listeners===void 0&&(this._listeners={});let i=this._listeners;i[t]===void 0&&(i[t]=[]),i[t].indexOf(n)===-1&&i[t].push(n)}hasEventListener(t,n){let i=this._listeners;return i===void 0?!1:i[t]!==void 0&&i[t].indexOf(n)!==-1}removeEventListener(t,n){let i=this._listeners;if(i===void 0)return;let r=i[t];if(r!==void 0){let s=r.indexOf(n);s!==-1&&r.splice(s,1)}}dispatchEvent(t){let n=this._listeners;if(n===void 0)return;let i=n[t.type];if(i!==void 0){t.target=this;let r=i.slice(0);for(let s=0,o=r.length;s<o;s++)r[s].call(this,t);t.target=null}}},fn=["00","01","02","03","04","05","06","07","08","09","0a","0b","0c","0d","0e","0f","10","11","12","13","14","15","16","17","18","19","1a","1b","1c","1d","1e","1f","20","21","22","23","24","25","26","27","28","29","2a","2b","2c","2d","2e","2f","30","31","32","33","34","35","36","37","38","39","3a","3b","3c","3d","3e","3f","40","41","42","43","44","45","46","47","48","49","4a","4b","4c","4d","4e","4f","50","51","52","53","54","55","56","57","58","59","5a","5b","5c","5d","5e","5f","60","61","62","63","64","65","66","67","68","69","6a","6b","6c","6d","6e","6f","70","71","72","73","74","75","76","77","78","79","7a","7b","7c","7d","7e","7f","80","81","82","83","84","85","86","87","88","89","8a","8b","8c","8d","8e","8f","90","91","92","93","94","95","96","97","98","99","9a","9b","9c","9d","9e","9f","a0","a1","a2","a3","a4","a5","a6","a7","a8","a9","aa","ab","ac","ad","ae","af","b0","b1","b2","b3","b4","b5","b6","b7","b8","b9","ba","bb","bc","bd","be","bf","c0","c1","c2","c3","c4","c5","c6","c7","c8","c9","ca","cb","cc","cd","ce","cf","d0","d1","d2","d3","d4","d5","d6","d7","d8","d9","da","db","dc","dd","de","df","e0","e1","e2","e3","e4","e5","e6","e7","e8","e9","ea","eb","ec","ed","ee","ef","f0","f1","f2","f3","f4","f5","f6","f7","f8","f9","fa","fb","fc","fd","fe","ff"],Y2=1234567,kc=Math.PI/180,Ja=180/Math.PI;function Ns(){let e=Math.random()*4294967295|0,t=Math.random()*4294967295|0,n=Math.random()*4294967295|0,i=Math.random()*4294967295|0;return(fn[e&255]+fn[e>>8&255]+fn[e>>16&255]+fn[e>>24&255]+"-"+fn[t&255]+fn[t>>8&255]+"-"+fn[t>>16&15|64]+fn[t>>24&255]+"-"+fn[n&63|128]+fn[n>>8&255]+"-"+fn[n>>16&255]+fn[n>>24&255]+fn[i&255]+fn[i>>8&255]+fn[i>>16&255]+fn[i>>24&255]).toLowerCase()}function $t(e,t,n){return Math.max(t,Math.min(n,e))}function vv(e,t){return(e%t+t)%t}function D6(e,t,n,i,r){return i+(e-t)*(r-i)/(n-t)}function O6(e,t,n){return e!==t?(n-e)/(t-e):0}function Bc(e,t,n){return(1-n)*e+n*t}function U6(e,t,n,i){return Bc(e,t,1-Math.exp(-n*i))}function F6(e,t=1){return t-Math.abs(vv(e,t*2)-t)}function k6(e,t,n){return e<=t?0:e>=n?1:(e=(e-t)/(n-t),e*e*(3-2*e))}function B6(e,t,n){return e<=t?0:e>=n?1:(e=(e-t)/(n-t),e*e*e*(e*(e*6-15)+10))}function z6(e,t){return e+Math.floor(Math.random()*(t-e+1))}function V6(e,t){return e+Math.random()*(t-e)}function G6(e){return e*(.5-Math.random())}function H6(e){e!==void 0&&(Y2=e);let t=Y2+=1831565813;return t=Math.imul(t^t>>>15,t|1),t^=t+Math.imul(t^t>>>7,t|61),((t^t>>>14)>>>0)/4294967296}function W6(e){return e*kc}function $6(e){return e*Ja}function X6(e){return e>0&&Number.isInteger(e)&&2**Math.round(Math.log2(e))===e}function q6(e){return Math.pow(2,Math.ceil(Math.log2(e)))}function _u(e){return Math.pow(2,Math.floor(Math.log2(e)))}function Y6(e,t,n,i,r){let s=Math.cos,o=Math.sin,a=s(n/2),l=o(n/2),c=s((t+i)/2),u=o((t+i)/2),h=s((t-i)/2),f=o((t-i)/2),d=s((i-t)/2),p=o((i-t)/2);switch(r){case"XYX":e.set(a*u,l*h,l*f,a*c);break;case"YZY":e.set(l*f,a*u,l*h,a*c);break;case"ZXZ":e.set(l*h,l*f,a*u,a*c);break;case"XZX":e.set(a*u,l*p,l*d,a*c);break;case"YXY":e.set(l*d,a*u,l*p,a*c);break;case"ZYZ":e.set(l*p,l*d,a*u,a*c);break;default:Ft("MathUtils: .setQuaternionFromProperEuler() encountered an unknown order: "+r)}}function Dp(e){switch(e.constructor){case Uint32Array:return 4294967295;case Uint16Array:return 65535;case Uint8Array:case Uint8ClampedArray:return 255;case Int32Array:return 2147483647;case Int16Array:return 32767;case Int8Array:return 127;default:return}}function bv(e,t){if(t.constructor===Float32Array||typeof Float16Array<"u"&&t.constructor===Float16Array)return e;let n=Dp(t);if(n===void 0)throw new Error("THREE.MathUtils: Invalid component type.");return Math.max(e/n,-1)}function Mv(e,t){if(t.constructor===Float32Array||typeof Float16Array<"u"&&t.constructor===Float16Array)return e;let n=Dp(t);if(n===void 0)throw new Error("THREE.MathUtils: Invalid component type.");return Math.round(e*n)}var xu={DEG2RAD:kc,RAD2DEG:Ja,generateUUID:Ns,clamp:$t,euclideanModulo:vv,mapLinear:D6,inverseLerp:O6,lerp:Bc,damp:U6,pingpong:F6,smoothstep:k6,smootherstep:B6,randInt:z6,randFloat:V6,randFloatSpread:G6,seededRandom:H6,degToRad:W6,radToDeg:$6,isPowerOfTwo:X6,ceilPowerOfTwo:q6,floorPowerOfTwo:_u,setQuaternionFromProperEuler:Y6,normalize:Mv,denormalize:bv},zt=class{static{this.prototype.isVector2=!0}constructor(t=0,n=0){this.x=t,this.y=n}get width(){return this.x}set width(t){this.x=t}get height(){return this.y}set height(t){this.y=t}set(t,n){return this.x=t,this.y=n,this}setScalar(t){return this.x=t,this.y=t,this}setX(t){return this.x=t,this}setY(t){return this.y=t,this}setComponent(t,n){switch(t){case 0:this.x=n;break;case 1:this.y=n;break;default:throw new Error("THREE.Vector2: index is out of range: "+t)}return this}getComponent(t){switch(t){case 0:return this.x;case 1:return this.y;default:throw new Error("THREE.Vector2: index is out of range: "+t)}}clone(){return new this.constructor(this.x,this.y)}copy(t){return this.x=t.x,this.y=t.y,this}add(t){return this.x+=t.x,this.y+=t.y,this}addScalar(t){return this.x+=t,this.y+=t,this}addVectors(t,n){return this.x=t.x+n.x,this.y=t.y+n.y,this}addScaledVector(t,n){return this.x+=t.x*n,this.y+=t.y*n,this}sub(t){return this.x-=t.x,this.y-=t.y,this}subScalar(t){return this.x-=t,this.y-=t,this}subVectors(t,n){return this.x=t.x-n.x,this.y=t.y-n.y,this}multiply(t){return this.x*=t.x,this.y*=t.y,this}multiplyScalar(t){return this.x*=t,this.y*=t,this}divide(t){return this.x/=t.x,this.y/=t.y,this}divideScalar(t){return this.multiplyScalar(1/t)}applyMatrix3(t){let n=this.x,i=this.y,r=t.elements;return this.x=r[0]*n+r[3]*i+r[6],this.y=r[1]*n+r[4]*i+r[7],this}min(t){return this.x=Math.min(this.x,t.x),this.y=Math.min(this.y,t.y),this}max(t){return this.x=Math.max(this.x,t.x),this.y=Math.max(this.y,t.y),this}clamp(t,n){return this.x=$t(this.x,t.x,n.x),this.y=$t(this.y,t.y,n.y),this}clampScalar(t,n){return this.x=$t(this.x,t,n),this.y=$t(this.y,t,n),this}clampLength(t,n){let i=this.length();return this.divideScalar(i||1).multiplyScalar($t(i,t,n))}floor(){return this.x=Math.floor(this.x),this.y=Math.floor(this.y),this}ceil(){return this.x=Math.ceil(this.x),this.y=Math.ceil(this.y),this}round(){return this.x=Math.round(this.x),this.y=Math.round(this.y),this}roundToZero(){return this.x=Math.trunc(this.x),this.y=Math.trunc(this.y),this}negate(){return this.x=-this.x,this.y=-this.y,this}dot(t){return this.x*t.x+this.y*t.y}cross(t){return this.x*t.y-this.y*t.x}lengthSq(){return this.x*this.x+this.y*this.y}length(){return Math.sqrt(this.x*this.x+this.y*this.y)}manhattanLength(){return Math.abs(this.x)+Math.abs(this.y)}normalize(){return this.divideScalar(this.length()||1)}angle(){return Math.atan2(-this.y,-this.x)+Math.PI}angleTo(t){let n=Math.sqrt(this.lengthSq()*t.lengthSq());if(n===0)return Math.PI/2;let i=this.dot(t)/n;return Math.acos($t(i,-1,1))}distanceTo(t){return Math.sqrt(this.distanceToSquared(t))}distanceToSquared(t){let n=this.x-t.x,i=this.y-t.y;return n*n+i*i}manhattanDistanceTo(t){return Math.abs(this.x-t.x)+Math.abs(this.y-t.y)}setLength(t){return this.normalize().multiplyScalar(t)}lerp(t,n){return this.x+=(t.x-this.x)*n,this.y+=(t.y-this.y)*n,this}lerpVectors(t,n,i){return this.x=t.x+(n.x-t.x)*i,this.y=t.y+(n.y-t.y)*i,this}equals(t){return t.x===this.x&&t.y===this.y}fromArray(t,n=0){return this.x=t[n],this.y=t[n+1],this}toArray(t=[],n=0){return t[n]=this.x,t[n+1]=this.y,t}fromBufferAttribute(t,n){return this.x=t.getX(n),this.y=t.getY(n),this}rotateAround(t,n){let i=Math.cos(n),r=Math.sin(n),s=this.x-t.x,o=this.y-t.y;return this.x=s*i-o*r+t.x,this.y=s*r+o*i+t.y,this}random(){return this.x=Math.random(),this.y=Math.random(),this}*[Symbol.iterator](){yield this.x,yield this.y}},Qn=class{constructor(t=0,n=0,i=0,r=1){this.isQuaternion=!0,this._x=t,this._y=n,this._z=i,this._w=r}static slerpFlat(t,n,i,r,s,o,a){let l=i[r+0],c=i[r+1],u=i[r+2],h=i[r+3],f=s[o+0],d=s[o+1],p=s[o+2],y=s[o+3];if(h!==y||l!==f||c!==d||u!==p){let m=l*f+c*d+u*p+h*y;m<0&&(f=-f,d=-d,p=-p,y=-y,m=-m);let g=1-a;if(m<.9995){let v=Math.acos(m),S=Math.sin(v);g=Math.sin(g*v)/S,a=Math.sin(a*v)/S,l=l*g+f*a,c=c*g+d*a,u=u*g+p*a,h=h*g+y*a}else{l=l*g+f*a,c=c*g+d*a,u=u*g+p*a,h=h*g+y*a;let v=1/Math.sqrt(l*l+c*c+u*u+h*h);l*=v,c*=v,u*=v,h*=v}}t[n]=l,t[n+1]=c,t[n+2]=u,t[n+3]=h}static multiplyQuaternionsFlat(t,n,i,r,s,o){let a=i[r],l=i[r+1],c=i[r+2],u=i[r+3],h=s[o],f=s[o+1],d=s[o+2],p=s[o+3];return t[n]=a*p+u*h+l*d-c*f,t[n+1]=l*p+u*f+c*h-a*d,t[n+2]=c*p+u*d+a*f-l*h,t[n+3]=u*p-a*h-l*f-c*d,t}get x(){return this._x}set x(t){this._x=t,this._onChangeCallback()}get y(){return this._y}set y(t){this._y=t,this._onChangeCallback()}get z(){return this._z}set z(t){this._z=t,this._onChangeCallback()}get w(){return this._w}set w(t){this._w=t,this._onChangeCallback()}set(t,n,i,r){return this._x=t,this._y=n,this._z=i,this._w=r,this._onChangeCallback(),this}clone(){return new this.constructor(this._x,this._y,this._z,this._w)}copy(t){return this._x=t.x,this._y=t.y,this._z=t.z,this._w=t.w,this._onChangeCallback(),this}setFromEuler(t,n=!0){let i=t._x,r=t._y,s=t._z,o=t._order,a=Math.cos,l=Math.sin,c=a(i/2),u=a(r/2),h=a(s/2),f=l(i/2),d=l(r/2),p=l(s/2);switch(o){case"XYZ":this._x=f*u*h+c*d*p,this._y=c*d*h-f*u*p,this._z=c*u*p+f*d*h,this._w=c*u*h-f*d*p;break;case"YXZ":this._x=f*u*h+c*d*p,this._y=c*d*h-f*u*p,this._z=c*u*p-f*d*h,this._w=c*u*h+f*d*p;break;case"ZXY":this._x=f*u*h-c*d*p,this._y=c*d*h+f*u*p,this._z=c*u*p+f*d*h,this._w=c*u*h-f*d*p;break;case"ZYX":this._x=f*u*h-c*d*p,this._y=c*d*h+f*u*p,this._z=c*u*p-f*d*h,this._w=c*u*h+f*d*p;break;case"YZX":this._x=f*u*h+c*d*p,this._y=c*d*h+f*u*p,this._z=c*u*p-f*d*h,this._w=c*u*h-f*d*p;break;case"XZY":this._x=f*u*h-c*d*p,this._y=c*d*h-f*u*p,this._z=c*u*p+f*d*h,this._w=c*u*h+f*d*p;break;default:Ft("Quaternion: .setFromEuler() encountered an unknown order: "+o)}return n===!0&&this._onChangeCallback(),this}setFromAxisAngle(t,n){let i=n/2,r=Math.sin(i);return this._x=t.x*r,this._y=t.y*r,this._z=t.z*r,this._w=Math.cos(i),this._onChangeCallback(),this}setFromRotationMatrix(t){let n=t.elements,i=n[0],r=n[4],s=n[8],o=n[1],a=n[5],l=n[9],c=n[2],u=n[6],h=n[10],f=i+a+h;if(f>0){let d=.5/Math.sqrt(f+1);this._w=.25/d,this._x=(u-l)*d,this._y=(s-c)*d,this._z=(o-r)*d}else if(i>a&&i>h){let d=2*Math.sqrt(1+i-a-h);this._w=(u-l)/d,this._x=.25*d,this._y=(r+o)/d,this._z=(s+c)/d}else if(a>h){let d=2*Math.sqrt(1+a-i-h);this._w=(s-c)/d,this._x=(r+o)/d,this._y=.25*d,this._z=(l+u)/d}else{let d=2*Math.sqrt(1+h-i-a);this._w=(o-r)/d,this._x=(s+c)/d,this._y=(l+u)/d,this._z=.25*d}return this._onChangeCallback(),this}setFromUnitVectors(t,n){let i=t.dot(n)+1;return i<1e-8?(i=0,Math.abs(t.x)>Math.abs(t.z)?(this._x=-t.y,this._y=t.x,this._z=0,this._w=i):(this._x=0,this._y=-t.z,this._z=t.y,this._w=i)):(this._x=t.y*n.z-t.z*n.y,this._y=t.z*n.x-t.x*n.z,this._z=t.x*n.y-t.y*n.x,this._w=i),this.normalize()}angleTo(t){return 2*Math.acos(Math.abs($t(this.dot(t),-1,1)))}rotateTowards(t,n){let i=this.angleTo(t);if(i===0)return this;let r=Math.min(1,n/i);return this.slerp(t,r),this}identity(){return this.set(0,0,0,1)}invert(){return this.conjugate()}conjugate(){return this._x*=-1,this._y*=-1,this._z*=-1,this._onChangeCallback(),this}dot(t){return this._x*t._x+this._y*t._y+this._z*t._z+this._w*t._w}lengthSq(){return this._x*this._x+this._y*this._y+this._z*this._z+this._w*this._w}length(){return Math.sqrt(this._x*this._x+this._y*this._y+this._z*this._z+this._w*this._w)}normalize(){let t=this.length();return t===0?(this._x=0,this._y=0,this._z=0,this._w=1):(t=1/t,this._x=this._x*t,this._y=this._y*t,this._z=this._z*t,this._w=this._w*t),this._onChangeCallback(),this}multiply(t){return this.multiplyQuaternions(this,t)}premultiply(t){return this.multiplyQuaternions(t,this)}multiplyQuaternions(t,n){let i=t._x,r=t._y,s=t._z,o=t._w,a=n._x,l=n._y,c=n._z,u=n._w;return this._x=i*u+o*a+r*c-s*l,this._y=r*u+o*l+s*a-i*c,this._z=s*u+o*c+i*l-r*a,this._w=o*u-i*a-r*l-s*c,this._onChangeCallback(),this}slerp(t,n){let i=t._x,r=t._y,s=t._z,o=t._w,a=this.dot(t);a<0&&(i=-i,r=-r,s=-s,o=-o,a=-a);let l=1-n;if(a<.9995){let c=Math.acos(a),u=Math.sin(c);l=Math.sin(l*c)/u,n=Math.sin(n*c)/u,this._x=this._x*l+i*n,this._y=this._y*l+r*n,this._z=this._z*l+s*n,this._w=this._w*l+o*n,this._onChangeCallback()}else this._x=this._x*l+i*n,this._y=this._y*l+r*n,this._z=this._z*l+s*n,this._w=this._w*l+o*n,this.normalize();return this}slerpQuaternions(t,n,i){return this.copy(t).slerp(n,i)}random(){let t=2*Math.PI*Math.random(),n=2*Math.PI*Math.random(),i=Math.random(),r=Math.sqrt(1-i),s=Math.sqrt(i);return this.set(r*Math.sin(t),r*Math.cos(t),s*Math.sin(n),s*Math.cos(n))}equals(t){return t._x===this._x&&t._y===this._y&&t._z===this._z&&t._w===this._w}fromArray(t,n=0){return this._x=t[n],this._y=t[n+1],this._z=t[n+2],this._w=t[n+3],this._onChangeCallback(),this}toArray(t=[],n=0){return t[n]=this._x,t[n+1]=this._y,t[n+2]=this._z,t[n+3]=this._w,t}fromBufferAttribute(t,n){return this._x=t.getX(n),this._y=t.getY(n),this._z=t.getZ(n),this._w=t.getW(n),this._onChangeCallback(),this}toJSON(){return this.toArray()}_onChange(t){return this._onChangeCallback=t,this}_onChangeCallback(){}*[Symbol.iterator](){yield this._x,yield this._y,yield this._z,yield this._w}},z=class{static{this.prototype.isVector3=!0}constructor(t=0,n=0,i=0){this.x=t,this.y=n,this.z=i}set(t,n,i){return i===void 0&&(i=this.z),this.x=t,this.y=n,this.z=i,this}setScalar(t){return this.x=t,this.y=t,this.z=t,this}setX(t){return this.x=t,this}setY(t){return this.y=t,this}setZ(t){return this.z=t,this}setComponent(t,n){switch(t){case 0:this.x=n;break;case 1:this.y=n;break;case 2:this.z=n;break;default:throw new Error("THREE.Vector3: index is out of range: "+t)}return this}getComponent(t){switch(t){case 0:return this.x;case 1:return this.y;case 2:return this.z;default:throw new Error("THREE.Vector3: index is out of range: "+t)}}clone(){return new this.constructor(this.x,this.y,this.z)}copy(t){return this.x=t.x,this.y=t.y,this.z=t.z,this}add(t){return this.x+=t.x,this.y+=t.y,this.z+=t.z,this}addScalar(t){return this.x+=t,this.y+=t,this.z+=t,this}addVectors(t,n){return this.x=t.x+n.x,this.y=t.y+n.y,this.z=t.z+n.z,this}addScaledVector(t,n){return this.x+=t.x*n,this.y+=t.y*n,this.z+=t.z*n,this}sub(t){return this.x-=t.x,this.y-=t.y,this.z-=t.z,this}subScalar(t){return this.x-=t,this.y-=t,this.z-=t,this}subVectors(t,n){return this.x=t.x-n.x,this.y=t.y-n.y,this.z=t.z-n.z,this}multiply(t){return this.x*=t.x,this.y*=t.y,this.z*=t.z,this}multiplyScalar(t){return this.x*=t,this.y*=t,this.z*=t,this}multiplyVectors(t,n){return this.x=t.x*n.x,this.y=t.y*n.y,this.z=t.z*n.z,this}applyEuler(t){return this.applyQuaternion(j2.setFromEuler(t))}applyAxisAngle(t,n){return this.applyQuaternion(j2.setFromAxisAngle(t,n))}applyMatrix3(t){let n=this.x,i=this.y,r=this.z,s=t.elements;return this.x=s[0]*n+s[3]*i+s[6]*r,this.y=s[1]*n+s[4]*i+s[7]*r,this.z=s[2]*n+s[5]*i+s[8]*r,this}applyNormalMatrix(t){return this.applyMatrix3(t).normalize()}applyMatrix4(t){let n=this.x,i=this.y,r=this.z,s=t.elements,o=1/(s[3]*n+s[7]*i+s[11]*r+s[15]);return this.x=(s[0]*n+s[4]*i+s[8]*r+s[12])*o,this.y=(s[1]*n+s[5]*i+s[9]*r+s[13])*o,this.z=(s[2]*n+s[6]*i+s[10]*r+s[14])*o,this}applyQuaternion(t){let n=this.x,i=this.y,r=this.z,s=t.x,o=t.y,a=t.z,l=t.w,c=2*(o*r-a*i),u=2*(a*n-s*r),h=2*(s*i-o*n);return this.x=n+l*c+o*h-a*u,this.y=i+l*u+a*c-s*h,this.z=r+l*h+s*u-o*c,this}project(t){return this.applyMatrix4(t.matrixWorldInverse).applyMatrix4(t.projectionMatrix)}unproject(t){return this.applyMatrix4(t.projectionMatrixInverse).applyMatrix4(t.matrixWorld)}transformDirection(t){let n=this.x,i=this.y,r=this.z,s=t.elements;return this.x=s[0]*n+s[4]*i+s[8]*r,this.y=s[1]*n+s[5]*i+s[9]*r,this.z=s[2]*n+s[6]*i+s[10]*r,this.normalize()}divide(t){return this.x/=t.x,this.y/=t.y,this.z/=t.z,this}divideScalar(t){return this.multiplyScalar(1/t)}min(t){return this.x=Math.min(this.x,t.x),this.y=Math.min(this.y,t.y),this.z=Math.min(this.z,t.z),this}max(t){return this.x=Math.max(this.x,t.x),this.y=Math.max(this.y,t.y),this.z=Math.max(this.z,t.z),this}clamp(t,n){return this.x=$t(this.x,t.x,n.x),this.y=$t(this.y,t.y,n.y),this.z=$t(this.z,t.z,n.z),this}clampScalar(t,n){return this.x=$t(this.x,t,n),this.y=$t(this.y,t,n),this.z=$t(this.z,t,n),this}clampLength(t,n){let i=this.length();return this.divideScalar(i||1).multiplyScalar($t(i,t,n))}floor(){return this.x=Math.floor(this.x),this.y=Math.floor(this.y),this.z=Math.floor(this.z),this}ceil(){return this.x=Math.ceil(this.x),this.y=Math.ceil(this.y),this.z=Math.ceil(this.z),this}round(){return this.x=Math.round(this.x),this.y=Math.round(this.y),this.z=Math.round(this.z),this}roundToZero(){return this.x=Math.trunc(this.x),this.y=Math.trunc(this.y),this.z=Math.trunc(this.z),this}negate(){return this.x=-this.x,this.y=-this.y,this.z=-this.z,this}dot(t){return this.x*t.x+this.y*t.y+this.z*t.z}lengthSq(){return this.x*this.x+this.y*this.y+this.z*this.z}length(){return Math.sqrt(this.x*this.x+this.y*this.y+this.z*this.z)}manhattanLength(){return Math.abs(this.x)+Math.abs(this.y)+Math.abs(this.z)}normalize(){return this.divideScalar(this.length()||1)}setLength(t){return this.normalize().multiplyScalar(t)}lerp(t,n){return this.x+=(t.x-this.x)*n,this.y+=(t.y-this.y)*n,this.z+=(t.z-this.z)*n,this}lerpVectors(t,n,i){return this.x=t.x+(n.x-t.x)*i,this.y=t.y+(n.y-t.y)*i,this.z=t.z+(n.z-t.z)*i,this}cross(t){return this.crossVectors(this,t)}crossVectors(t,n){let i=t.x,r=t.y,s=t.z,o=n.x,a=n.y,l=n.z;return this.x=r*l-s*a,this.y=s*o-i*l,this.z=i*a-r*o,this}projectOnVector(t){let n=t.lengthSq();if(n===0)return this.set(0,0,0);let i=t.dot(this)/n;return this.copy(t).multiplyScalar(i)}projectOnPlane(t){return mx.copy(this).projectOnVector(t),this.sub(mx)}reflect(t){return this.sub(mx.copy(t).multiplyScalar(2*this.dot(t)))}angleTo(t){let n=Math.sqrt(this.lengthSq()*t.lengthSq());if(n===0)return Math.PI/2;let i=this.dot(t)/n;return Math.acos($t(i,-1,1))}distanceTo(t){return Math.sqrt(this.distanceToSquared(t))}distanceToSquared(t){let n=this.x-t.x,i=this.y-t.y,r=this.z-t.z;return n*n+i*i+r*r}manhattanDistanceTo(t){return Math.abs(this.x-t.x)+Math.abs(this.y-t.y)+Math.abs(this.z-t.z)}setFromSpherical(t){return this.setFromSphericalCoords(t.radius,t.phi,t.theta)}setFromSphericalCoords(t,n,i){let r=Math.sin(n)*t;return this.x=r*Math.sin(i),this.y=Math.cos(n)*t,this.z=r*Math.cos(i),this}setFromCylindrical(t){return this.setFromCylindricalCoords(t.radius,t.theta,t.y)}setFromCylindricalCoords(t,n,i){return this.x=t*Math.sin(n),this.y=i,this.z=t*Math.cos(n),this}setFromMatrixPosition(t){let n=t.elements;return this.x=n[12],this.y=n[13],this.z=n[14],this}setFromMatrixScale(t){let n=this.setFromMatrixColumn(t,0).length(),i=this.setFromMatrixColumn(t,1).length(),r=this.setFromMatrixColumn(t,2).length();return this.x=n,this.y=i,this.z=r,this}setFromMatrixColumn(t,n){return this.fromArray(t.elements,n*4)}setFromMatrix3Column(t,n){return this.fromArray(t.elements,n*3)}setFromEuler(t){return this.x=t._x,this.y=t._y,this.z=t._z,this}setFromColor(t){return this.x=t.r,this.y=t.g,this.z=t.b,this}equals(t){return t.x===this.x&&t.y===this.y&&t.z===this.z}fromArray(t,n=0){return this.x=t[n],this.y=t[n+1],this.z=t[n+2],this}toArray(t=[],n=0){return t[n]=this.x,t[n+1]=this.y,t[n+2]=this.z,t}fromBufferAttribute(t,n){return this.x=t.getX(n),this.y=t.getY(n),this.z=t.getZ(n),this}random(){return this.x=Math.random(),this.y=Math.random(),this.z=Math.random(),this}randomDirection(){let t=Math.random()*Math.PI*2,n=Math.random()*2-1,i=Math.sqrt(1-n*n);return this.x=i*Math.cos(t),this.y=n,this.z=i*Math.sin(t),this}*[Symbol.iterator](){yield this.x,yield this.y,yield this.z}},mx=new z,j2=new Qn,Ht=class{static{this.prototype.isMatrix3=!0}constructor(t,n,i,r,s,o,a,l,c){this.elements=[1,0,0,0,1,0,0,0,1],t!==void 0&&this.set(t,n,i,r,s,o,a,l,c)}set(t,n,i,r,s,o,a,l,c){let u=this.elements;return u[0]=t,u[1]=r,u[2]=a,u[3]=n,u[4]=s,u[5]=l,u[6]=i,u[7]=o,u[8]=c,this}identity(){return this.set(1,0,0,0,1,0,0,0,1),this}copy(t){let n=this.elements,i=t.elements;return n[0]=i[0],n[1]=i[1],n[2]=i[2],n[3]=i[3],n[4]=i[4],n[5]=i[5],n[6]=i[6],n[7]=i[7],n[8]=i[8],this}extractBasis(t,n,i){return t.setFromMatrix3Column(this,0),n.setFromMatrix3Column(this,1),i.setFromMatrix3Column(this,2),this}setFromMatrix4(t){let n=t.elements;return this.set(n[0],n[4],n[8],n[1],n[5],n[9],n[2],n[6],n[10]),this}multiply(t){return this.multiplyMatrices(this,t)}premultiply(t){return this.multiplyMatrices(t,this)}multiplyMatrices(t,n){let i=t.elements,r=n.elements,s=this.elements,o=i[0],a=i[3],l=i[6],c=i[1],u=i[4],h=i[7],f=i[2],d=i[5],p=i[8],y=r[0],m=r[3],g=r[6],v=r[1],S=r[4],_=r[7],M=r[2],b=r[5],x=r[8];return s[0]=o*y+a*v+l*M,s[3]=o*m+a*S+l*b,s[6]=o*g+a*_+l*x,s[1]=c*y+u*v+h*M,s[4]=c*m+u*S+h*b,s[7]=c*g+u*_+h*x,s[2]=f*y+d*v+p*M,s[5]=f*m+d*S+p*b,s[8]=f*g+d*_+p*x,this}multiplyScalar(t){let n=this.elements;return n[0]*=t,n[3]*=t,n[6]*=t,n[1]*=t,n[4]*=t,n[7]*=t,n[2]*=t,n[5]*=t,n[8]*=t,this}determinant(){let t=this.elements,n=t[0],i=t[1],r=t[2],s=t[3],o=t[4],a=t[5],l=t[6],c=t[7],u=t[8];return n*o*u-n*a*c-i*s*u+i*a*l+r*s*c-r*o*l}invert(){let t=this.elements,n=t[0],i=t[1],r=t[2],s=t[3],o=t[4],a=t[5],l=t[6],c=t[7],u=t[8],h=u*o-a*c,f=a*l-u*s,d=c*s-o*l,p=n*h+i*f+r*d;if(p===0)return this.set(0,0,0,0,0,0,0,0,0);let y=1/p;return t[0]=h*y,t[1]=(r*c-u*i)*y,t[2]=(a*i-r*o)*y,t[3]=f*y,t[4]=(u*n-r*l)*y,t[5]=(r*s-a*n)*y,t[6]=d*y,t[7]=(i*l-c*n)*y,t[8]=(o*n-i*s)*y,this}transpose(){let t,n=this.elements;return t=n[1],n[1]=n[3],n[3]=t,t=n[2],n[2]=n[6],n[6]=t,t=n[5],n[5]=n[7],n[7]=t,this}getNormalMatrix(t){return this.setFromMatrix4(t).invert().transpose()}transposeIntoArray(t){let n=this.elements;return t[0]=n[0],t[1]=n[3],t[2]=n[6],t[3]=n[1],t[4]=n[4],t[5]=n[7],t[6]=n[2],t[7]=n[5],t[8]=n[8],this}setUvTransform(t,n,i,r,s,o,a){let l=Math.cos(s),c=Math.sin(s);return this.set(i*l,i*c,-i*(l*o+c*a)+o+t,-r*c,r*l,-r*(-c*o+l*a)+a+n,0,0,1),this}scale(t,n){return fr("Matrix3: .scale() is deprecated. Use .makeScale() instead."),this.premultiply(gx.makeScale(t,n)),this}rotate(t){return fr("Matrix3: .rotate() is deprecated. Use .makeRotation() instead."),this.premultiply(gx.makeRotation(-t)),this}translate(t,n){return fr("Matrix3: .translate() is deprecated. Use .makeTranslation() instead."),this.premultiply(gx.makeTranslation(t,n)),this}makeTranslation(t,n){return t.isVector2?this.set(1,0,t.x,0,1,t.y,0,0,1):this.set(1,0,t,0,1,n,0,0,1),this}makeRotation(t){let n=Math.cos(t),i=Math.sin(t);return this.set(n,-i,0,i,n,0,0,0,1),this}makeScale(t,n){return this.set(t,0,0,0,n,0,0,0,1),this}equals(t){let n=this.elements,i=t.elements;for(let r=0;r<9;r++)if(n[r]!==i[r])return!1;return!0}fromArray(t,n=0){for(let i=0;i<9;i++)this.elements[i]=t[i+n];return this}toArray(t=[],n=0){let i=this.elements;return t[n]=i[0],t[n+1]=i[1],t[n+2]=i[2],t[n+3]=i[3],t[n+4]=i[4],t[n+5]=i[5],t[n+6]=i[6],t[n+7]=i[7],t[n+8]=i[8],t}clone(){return new this.constructor().fromArray(this.elements)}},gx=new Ht,Z2=new Ht().set(.4123908,.3575843,.1804808,.212639,.7151687,.0721923,.0193308,.1191948,.9505322),K2=new Ht().set(3.2409699,-1.5373832,-.4986108,-.9692436,1.8759675,.0415551,.0556301,-.203977,1.0569715);function j6(){let e={enabled:!0,workingColorSpace:To,spaces:{},convert:function(r,s,o){return this.enabled===!1||s===o||!s||!o||(this.spaces[s].transfer===he&&(r.r=Xr(r.r),r.g=Xr(r.g),r.b=Xr(r.b)),this.spaces[s].primaries!==this.spaces[o].primaries&&(r.applyMatrix3(this.spaces[s].toXYZ),r.applyMatrix3(this.spaces[o].fromXYZ)),this.spaces[o].transfer===he&&(r.r=Ya(r.r),r.g=Ya(r.g),r.b=Ya(r.b))),r},workingToColorSpace:function(r,s){return this.convert(r,this.workingColorSpace,s)},colorSpaceToWorking:function(r,s){return this.convert(r,s,this.workingColorSpace)},getPrimaries:function(r){return this.spaces[r].primaries},getTransfer:function(r){return r===Zr?Vc:this.spaces[r].transfer},getToneMappingMode:function(r){return this.spaces[r].outputColorSpaceConfig.toneMappingMode||"standard"},getLuminanceCoefficients:function(r,s=this.workingColorSpace){return r.fromArray(this.spaces[s].luminanceCoefficients)},define:function(r){Object.assign(this.spaces,r)},_getMatrix:function(r,s,o){return r.copy(this.spaces[o].fromXYZ).multiply(this.spaces[s].toXYZ)},_getDrawingBufferColorSpace:function(r){return this.spaces[r].outputColorSpaceConfig.drawingBufferColorSpace},_getUnpackColorSpace:function(r=this.workingColorSpace){return this.spaces[r].workingColorSpaceConfig.unpackColorSpace}},t=[.64,.33,.3,.6,.15,.06],n=[.2126,.7152,.0722],i=[.3127,.329];return e.define({[To]:{primaries:t,whitePoint:i,transfer:Vc,toXYZ:Z2,fromXYZ:K2,luminanceCoefficients:n,workingColorSpaceConfig:{unpackColorSpace:Zn},outputColorSpaceConfig:{drawingBufferColorSpace:Zn}},[Zn]:{primaries:t,whitePoint:i,transfer:he,toXYZ:Z2,fromXYZ:K2,luminanceCoefficients:n,outputColorSpaceConfig:{drawingBufferColorSpace:Zn}}}),e}var ie=j6();function Xr(e){return e<.04045?e*.0773993808:Math.pow(e*.9478672986+.0521327014,2.4)}function Ya(e){return e<.0031308?e*12.92:1.055*Math.pow(e,.41666)-.055}var Na,Td=class{static getDataURL(t,n="image/png"){if(/^data:/i.test(t.src)||typeof HTMLCanvasElement>"u")return t.src;let i;if(t instanceof HTMLCanvasElement)i=t;else{Na===void 0&&(Na=Hc("canvas")),Na.width=t.width,Na.height=t.height;let r=Na.getContext("2d");t instanceof ImageData?r.putImageData(t,0,0):r.drawImage(t,0,0,t.width,t.height),i=Na}return i.toDataURL(n)}static sRGBToLinear(t){if(typeof HTMLImageElement<"u"&&t instanceof HTMLImageElement||typeof HTMLCanvasElement<"u"&&t instanceof HTMLCanvasElement||typeof ImageBitmap<"u"&&t instanceof ImageBitmap){let n=Hc("canvas");n.width=t.width,n.height=t.height;let i=n.getContext("2d");i.drawImage(t,0,0,t.width,t.height);let r=i.getImageData(0,0,t.width,t.height),s=r.data;for(let o=0;o<s.length;o++)s[o]=Xr(s[o]/255)*255;return i.putImageData(r,0,0),n}else if(t.data){let n=t.data.slice(0);for(let i=0;i<n.length;i++)n instanceof Uint8Array||n instanceof Uint8ClampedArray?n[i]=Math.floor(Xr(n[i]/255)*255):n[i]=Xr(n[i]);return{data:n,width:t.width,height:t.height}}else return Ft("ImageUtils.sRGBToLinear(): Unsupported image type. No color space conversion applied."),t}},Z6=0,Qa=class{constructor(t=null){this.isTextureSource=!0,Object.defineProperty(this,"id",{value:Z6++}),this.uuid=Ns(),this.data=t,this.dataReady=!0,this.version=0}getSize(t){let n=this.data;return typeof HTMLVideoElement<"u"&&n instanceof HTMLVideoElement?t.set(n.videoWidth,n.videoHeight,0):typeof VideoFrame<"u"&&n instanceof VideoFrame?t.set(n.displayWidth,n.displayHeight,0):n!==null?t.set(n.width||0,n.height||0,n.depth||0):t.set(0,0,0),t}set needsUpdate(t){t===!0&&this.version++}toJSON(t){let n=t===void 0||typeof t=="string";if(!n&&t.images[this.uuid]!==void 0)return t.images[this.uuid];let i={uuid:this.uuid,url:""},r=this.data;if(r!==null){let s;if(Array.isArray(r)){s=[];for(let o=0,a=r.length;o<a;o++)r[o].isDataTexture?s.push(yx(r[o].image)):s.push(yx(r[o]))}else s=yx(r);i.url=s}return n||(t.images[this.uuid]=i),i}};function yx(e){return typeof HTMLImageElement<"u"&&e instanceof HTMLImageElement||typeof HTMLCanvasElement<"u"&&e instanceof HTMLCanvasElement||typeof ImageBitmap<"u"&&e instanceof ImageBitmap?Td.getDataURL(e):e.data?{data:Array.from(e.data),width:e.width,height:e.height,type:e.data.constructor.name}:(Ft("Texture: Unable to serialize Texture."),{})}var K6=0,_x=new z,zn=class e extends ki{constructor(t=e.DEFAULT_IMAGE,n=e.DEFAULT_MAPPING,i=ur,r=ur,s=En,o=Po,a=Gi,l=ni,c=e.DEFAULT_ANISOTROPY,u=Zr){super(),this.isTexture=!0,Object.defineProperty(this,"id",{value:K6++}),this.uuid=Ns(),this.name="",this.source=new Qa(t),this.mipmaps=[],this.mapping=n,this.channel=0,this.wrapS=i,this.wrapT=r,this.magFilter=s,this.minFilter=o,this.anisotropy=c,this.format=a,this.internalFormat=null,this.type=l,this.offset=new zt(0,0),this.repeat=new zt(1,1),this.center=new zt(0,0),this.rotation=0,this.matrixAutoUpdate=!0,this.matrix=new Ht,this.generateMipmaps=!0,this.mipmapsAutoUpdate=!0,this.premultiplyAlpha=!1,this.flipY=!0,this.unpackAlignment=4,this.colorSpace=u,this.userData={},this.updateRanges=[],this.version=0,this.onUpdate=null,this.renderTarget=null,this.isRenderTargetTexture=!1,this.isArrayTexture=!!(t&&t.depth&&t.depth>1),this.pmremVersion=0,this.isPMREMTexture=!1,this.normalized=!1}get width(){return this.source.getSize(_x).x}get height(){return this.source.getSize(_x).y}get depth(){return this.source.getSize(_x).z}get image(){return this.source.data}set image(t){this.source.data=t}updateMatrix(){this.matrix.setUvTransform(this.offset.x,this.offset.y,this.repeat.x,this.repeat.y,this.rotation,this.center.x,this.center.y)}addUpdateRange(t,n){this.updateRanges.push({start:t,count:n})}clearUpdateRanges(){this.updateRanges.length=0}clone(){return new this.constructor().copy(this)}copy(t){return this.name=t.name,this.source=t.source,this.mipmaps=t.mipmaps.slice(0),this.mapping=t.mapping,this.channel=t.channel,this.wrapS=t.wrapS,this.wrapT=t.wrapT,this.magFilter=t.magFilter,this.minFilter=t.minFilter,this.anisotropy=t.anisotropy,this.format=t.format,this.internalFormat=t.internalFormat,this.type=t.type,this.normalized=t.normalized,this.offset.copy(t.offset),this.repeat.copy(t.repeat),this.center.copy(t.center),this.rotation=t.rotation,this.matrixAutoUpdate=t.matrixAutoUpdate,this.matrix.copy(t.matrix),this.generateMipmaps=t.generateMipmaps,this.mipmapsAutoUpdate=t.mipmapsAutoUpdate,this.premultiplyAlpha=t.premultiplyAlpha,this.flipY=t.flipY,this.unpackAlignment=t.unpackAlignment,this.colorSpace=t.colorSpace,this.renderTarget=t.renderTarget,this.isRenderTargetTexture=t.isRenderTargetTexture,this.isPMREMTexture=t.isPMREMTexture,this.isArrayTexture=t.isArrayTexture,this.userData=JSON.parse(JSON.stringify(t.userData)),this.needsUpdate=!0,this}setValues(t){for(let n in t){let i=t[n];if(i===void 0){Ft(`Texture.setValues(): parameter '${n}' has value of undefined.`);continue}let r=this[n];if(r===void 0){Ft(`Texture.setValues(): property '${n}' does not exist.`);continue}r&&i&&r.isVector2&&i.isVector2||r&&i&&r.isVector3&&i.isVector3||r&&i&&r.isMatrix3&&i.isMatrix3?r.copy(i):this[n]=i}}toJSON(t){let n=t===void 0||typeof t=="string";if(!n&&t.textures[this.uuid]!==void 0)return t.textures[this.uuid];let i={metadata:{version:4.7,type:"Texture",generator:"Texture.toJSON"},uuid:this.uuid,name:this.name,image:this.source.toJSON(t).uuid,mapping:this.mapping,channel:this.channel,repeat:[this.repeat.x,this.repeat.y],offset:[this.offset.x,this.offset.y],center:[this.center.x,this.center.y],rotation:this.rotation,wrap:[this.wrapS,this.wrapT],format:this.format,internalFormat:this.internalFormat,type:this.type,normalized:this.normalized,colorSpace:this.colorSpace,minFilter:this.minFilter,magFilter:this.magFilter,anisotropy:this.anisotropy,flipY:this.flipY,generateMipmaps:this.generateMipmaps,mipmapsAutoUpdate:this.mipmapsAutoUpdate,premultiplyAlpha:this.premultiplyAlpha,unpackAlignment:this.unpackAlignment};return Object.keys(this.userData).length>0&&(i.userData=this.userData),n||(t.textures[this.uuid]=i),i}dispose(){this.dispatchEvent({type:"dispose"})}transformUv(t){if(this.mapping!==sv)return t;if(t.applyMatrix3(this.matrix),t.x<0||t.x>1)switch(this.wrapS){case wd:t.x=t.x-Math.floor(t.x);break;case ur:t.x=t.x<0?0:1;break;case Sd:Math.abs(Math.floor(t.x)%2)===1?t.x=Math.ceil(t.x)-t.x:t.x=t.x-Math.floor(t.x);break}if(t.y<0||t.y>1)switch(this.wrapT){case wd:t.y=t.y-Math.floor(t.y);break;case ur:t.y=t.y<0?0:1;break;case Sd:Math.abs(Math.floor(t.y)%2)===1?t.y=Math.ceil(t.y)-t.y:t.y=t.y-Math.floor(t.y);break}return this.flipY&&(t.y=1-t.y),t}set needsUpdate(t){t===!0&&(this.version++,this.source.needsUpdate=!0)}set needsPMREMUpdate(t){t===!0&&this.pmremVersion++}};zn.DEFAULT_IMAGE=null;zn.DEFAULT_MAPPING=sv;zn.DEFAULT_ANISOTROPY=1;var ce=class{static{this.prototype.isVector4=!0}constructor(t=0,n=0,i=0,r=1){this.x=t,this.y=n,this.z=i,this.w=r}get width(){return this.z}set width(t){this.z=t}get height(){return this.w}set height(t){this.w=t}set(t,n,i,r){return this.x=t,this.y=n,this.z=i,this.w=r,this}setScalar(t){return this.x=t,this.y=t,this.z=t,this.w=t,this}setX(t){return this.x=t,this}setY(t){return this.y=t,this}setZ(t){return this.z=t,this}setW(t){return this.w=t,this}setComponent(t,n){switch(t){case 0:this.x=n;break;case 1:this.y=n;break;case 2:this.z=n;break;case 3:this.w=n;break;default:throw new Error("THREE.Vector4: index is out of range: "+t)}return this}getComponent(t){switch(t){case 0:return this.x;case 1:return this.y;case 2:return this.z;case 3:return this.w;default:throw new Error("THREE.Vector4: index is out of range: "+t)}}clone(){return new this.constructor(this.x,this.y,this.z,this.w)}copy(t){return this.x=t.x,this.y=t.y,this.z=t.z,this.w=t.w!==void 0?t.w:1,this}add(t){return this.x+=t.x,this.y+=t.y,this.z+=t.z,this.w+=t.w,this}addScalar(t){return this.x+=t,this.y+=t,this.z+=t,this.w+=t,this}addVectors(t,n){return this.x=t.x+n.x,this.y=t.y+n.y,this.z=t.z+n.z,this.w=t.w+n.w,this}addScaledVector(t,n){return this.x+=t.x*n,this.y+=t.y*n,this.z+=t.z*n,this.w+=t.w*n,this}sub(t){return this.x-=t.x,this.y-=t.y,this.z-=t.z,this.w-=t.w,this}subScalar(t){return this.x-=t,this.y-=t,this.z-=t,this.w-=t,this}subVectors(t,n){return this.x=t.x-n.x,this.y=t.y-n.y,this.z=t.z-n.z,this.w=t.w-n.w,this}multiply(t){return this.x*=t.x,this.y*=t.y,this.z*=t.z,this.w*=t.w,this}multiplyScalar(t){return this.x*=t,this.y*=t,this.z*=t,this.w*=t,this}applyMatrix4(t){let n=this.x,i=this.y,r=this.z,s=this.w,o=t.elements;return this.x=o[0]*n+o[4]*i+o[8]*r+o[12]*s,this.y=o[1]*n+o[5]*i+o[9]*r+o[13]*s,this.z=o[2]*n+o[6]*i+o[10]*r+o[14]*s,this.w=o[3]*n+o[7]*i+o[11]*r+o[15]*s,this}divide(t){return this.x/=t.x,this.y/=t.y,this.z/=t.z,this.w/=t.w,this}divideScalar(t){return this.multiplyScalar(1/t)}setAxisAngleFromQuaternion(t){let n=$t(t.w,-1,1);this.w=2*Math.acos(n);let i=Math.sqrt(1-n*n);return i<1e-4?(this.x=1,this.y=0,this.z=0):(this.x=t.x/i,this.y=t.y/i,this.z=t.z/i),this}setAxisAngleFromRotationMatrix(t){let n,i,r,s,l=t.elements,c=l[0],u=l[4],h=l[8],f=l[1],d=l[5],p=l[9],y=l[2],m=l[6],g=l[10];if(Math.abs(u-f)<.01&&Math.abs(h-y)<.01&&Math.abs(p-m)<.01){if(Math.abs(u+f)<.1&&Math.abs(h+y)<.1&&Math.abs(p+m)<.1&&Math.abs(c+d+g-3)<.1)return this.set(1,0,0,0),this;n=Math.PI;let S=(c+1)/2,_=(d+1)/2,M=(g+1)/2,b=(u+f)/4,x=(h+y)/4,w=(p+m)/4;return S>_&&S>M?S<.01?(i=0,r=.707106781,s=.707106781):(i=Math.sqrt(S),r=b/i,s=x/i):_>M?_<.01?(i=.707106781,r=0,s=.707106781):(r=Math.sqrt(_),i=b/r,s=w/r):M<.01?(i=.707106781,r=.707106781,s=0):(s=Math.sqrt(M),i=x/s,r=w/s),this.set(i,r,s,n),this}let v=Math.sqrt((m-p)*(m-p)+(h-y)*(h-y)+(f-u)*(f-u));return Math.abs(v)<.001&&(v=1),this.x=(m-p)/v,this.y=(h-y)/v,this.z=(f-u)/v,this.w=Math.acos((c+d+g-1)/2),this}setFromMatrixPosition(t){let n=t.elements;return this.x=n[12],this.y=n[13],this.z=n[14],this.w=n[15],this}min(t){return this.x=Math.min(this.x,t.x),this.y=Math.min(this.y,t.y),this.z=Math.min(this.z,t.z),this.w=Math.min(this.w,t.w),this}max(t){return this.x=Math.max(this.x,t.x),this.y=Math.max(this.y,t.y),this.z=Math.max(this.z,t.z),this.w=Math.max(this.w,t.w),this}clamp(t,n){return this.x=$t(this.x,t.x,n.x),this.y=$t(this.y,t.y,n.y),this.z=$t(this.z,t.z,n.z),this.w=$t(this.w,t.w,n.w),this}clampScalar(t,n){return this.x=$t(this.x,t,n),this.y=$t(this.y,t,n),this.z=$t(this.z,t,n),this.w=$t(this.w,t,n),this}clampLength(t,n){let i=this.length();return this.divideScalar(i||1).multiplyScalar($t(i,t,n))}floor(){return this.x=Math.floor(this.x),this.y=Math.floor(this.y),this.z=Math.floor(this.z),this.w=Math.floor(this.w),this}ceil(){return this.x=Math.ceil(this.x),this.y=Math.ceil(this.y),this.z=Math.ceil(this.z),this.w=Math.ceil(this.w),this}round(){return this.x=Math.round(this.x),this.y=Math.round(this.y),this.z=Math.round(this.z),this.w=Math.round(this.w),this}roundToZero(){return this.x=Math.trunc(this.x),this.y=Math.trunc(this.y),this.z=Math.trunc(this.z),this.w=Math.trunc(this.w),this}negate(){return this.x=-this.x,this.y=-this.y,this.z=-this.z,this.w=-this.w,this}dot(t){return this.x*t.x+this.y*t.y+this.z*t.z+this.w*t.w}lengthSq(){return this.x*this.x+this.y*this.y+this.z*this.z+this.w*this.w}length(){return Math.sqrt(this.x*this.x+this.y*this.y+this.z*this.z+this.w*this.w)}manhattanLength(){return Math.abs(this.x)+Math.abs(this.y)+Math.abs(this.z)+Math.abs(this.w)}normalize(){return this.divideScalar(this.length()||1)}setLength(t){return this.normalize().multiplyScalar(t)}lerp(t,n){return this.x+=(t.x-this.x)*n,this.y+=(t.y-this.y)*n,this.z+=(t.z-this.z)*n,this.w+=(t.w-this.w)*n,this}lerpVectors(t,n,i){return this.x=t.x+(n.x-t.x)*i,this.y=t.y+(n.y-t.y)*i,this.z=t.z+(n.z-t.z)*i,this.w=t.w+(n.w-t.w)*i,this}equals(t){return t.x===this.x&&t.y===this.y&&t.z===this.z&&t.w===this.w}fromArray(t,n=0){return this.x=t[n],this.y=t[n+1],this.z=t[n+2],this.w=t[n+3],this}toArray(t=[],n=0){return t[n]=this.x,t[n+1]=this.y,t[n+2]=this.z,t[n+3]=this.w,t}fromBufferAttribute(t,n){return this.x=t.getX(n),this.y=t.getY(n),this.z=t.getZ(n),this.w=t.getW(n),this}random(){return this.x=Math.random(),this.y=Math.random(),this.z=Math.random(),this.w=Math.random(),this}*[Symbol.iterator](){yield this.x,yield this.y,yield this.z,yield this.w}},Ad=class extends ki{constructor(t=1,n=1,i={}){super(),i=Object.assign({generateMipmaps:!1,internalFormat:null,minFilter:En,depthBuffer:!0,stencilBuffer:!1,resolveColorBuffer:!0,resolveDepthBuffer:!0,resolveStencilBuffer:!0,storeMultisampledColorBuffer:!0,storeMultisampledDepthBuffer:!0,storeMultisampledStencilBuffer:!0,depthTexture:null,samples:0,count:1,depth:1,multiview:!1,useArrayDepthTexture:!1},i),this.isRenderTarget=!0,this.width=t,this.height=n,this.depth=i.depth,this.scissor=new ce(0,0,t,n),this.scissorTest=!1,this.viewport=new ce(0,0,t,n),this.textures=[];let r=i.count;for(let s=0;s<r;s++)this.textures[s]=new zn({width:t,height:n,depth:i.depth}),this.textures[s].isRenderTargetTexture=!0,this.textures[s].renderTarget=this;this._setTextureOptions(i),this.depthBuffer=i.depthBuffer,this.stencilBuffer=i.stencilBuffer,this.resolveColorBuffer=i.resolveColorBuffer,this.resolveDepthBuffer=i.resolveDepthBuffer,this.resolveStencilBuffer=i.resolveStencilBuffer,this.storeMultisampledColorBuffer=i.storeMultisampledColorBuffer,this.storeMultisampledDepthBuffer=i.storeMultisampledDepthBuffer,this.storeMultisampledStencilBuffer=i.storeMultisampledStencilBuffer,this._depthTexture=null,this.depthTexture=i.depthTexture,this.samples=i.samples,this.multiview=i.multiview,this.useArrayDepthTexture=i.useArrayDepthTexture}_setTextureOptions(t={}){let n={minFilter:En,generateMipmaps:!1,flipY:!1,internalFormat:null};t.mapping!==void 0&&(n.mapping=t.mapping),t.wrapS!==void 0&&(n.wrapS=t.wrapS),t.wrapT!==void 0&&(n.wrapT=t.wrapT),t.wrapR!==void 0&&(n.wrapR=t.wrapR),t.magFilter!==void 0&&(n.magFilter=t.magFilter),t.minFilter!==void 0&&(n.minFilter=t.minFilter),t.format!==void 0&&(n.format=t.format),t.type!==void 0&&(n.type=t.type),t.anisotropy!==void 0&&(n.anisotropy=t.anisotropy),t.colorSpace!==void 0&&(n.colorSpace=t.colorSpace),t.flipY!==void 0&&(n.flipY=t.flipY),t.generateMipmaps!==void 0&&(n.generateMipmaps=t.generateMipmaps),t.mipmapsAutoUpdate!==void 0&&(n.mipmapsAutoUpdate=t.mipmapsAutoUpdate),t.internalFormat!==void 0&&(n.internalFormat=t.internalFormat);for(let i=0;i<this.textures.length;i++)this.textures[i].setValues(n)}get texture(){return this.textures[0]}set texture(t){this.textures[0]=t}set depthTexture(t){this._depthTexture!==null&&this._depthTexture.renderTarget===this&&(this._depthTexture.renderTarget=null),t!==null&&t.renderTarget===null&&(t.renderTarget=this),this._depthTexture=t}get depthTexture(){return this._depthTexture}setSize(t,n,i=1){if(this.width!==t||this.height!==n||this.depth!==i){this.width=t,this.height=n,this.depth=i;for(let s=0,o=this.textures.length;s<o;s++){let a=this.textures[s],l=a.images?a.images[0]:a.image;l.width=t,l.height=n,l.depth=i,a.isData3DTexture!==!0&&(a.isArrayTexture=l.depth>1)}let r=this._depthTexture;this.textures.length===0&&r!==null&&r.renderTarget===this&&(r.image.width=t,r.image.height=n,r.image.depth=i),this.dispose()}this.viewport.set(0,0,t,n),this.scissor.set(0,0,t,n)}clone(){return new this.constructor().copy(this)}copy(t){this.width=t.width,this.height=t.height,this.depth=t.depth,this.scissor.copy(t.scissor),this.scissorTest=t.scissorTest,this.viewport.copy(t.viewport),this.textures.length=0;for(let n=0,i=t.textures.length;n<i;n++){this.textures[n]=t.textures[n].clone(),this.textures[n].isRenderTargetTexture=!0,this.textures[n].renderTarget=this;let r=Object.assign({},t.textures[n].image);this.textures[n].source=new Qa(r)}if(this.depthBuffer=t.depthBuffer,this.stencilBuffer=t.stencilBuffer,this.resolveColorBuffer=t.resolveColorBuffer,this.resolveDepthBuffer=t.resolveDepthBuffer,this.resolveStencilBuffer=t.resolveStencilBuffer,this.storeMultisampledColorBuffer=t.storeMultisampledColorBuffer,this.storeMultisampledDepthBuffer=t.storeMultisampledDepthBuffer,this.storeMultisampledStencilBuffer=t.storeMultisampledStencilBuffer,t.depthTexture!==null)if(t.depthTexture.renderTarget===t){let n=t.depthTexture.clone();n.renderTarget=null,this.depthTexture=n}else this.depthTexture=t.depthTexture;else this.depthTexture=null;return this.samples=t.samples,this.multiview=t.multiview,this.useArrayDepthTexture=t.useArrayDepthTexture,this}dispose(){this.dispatchEvent({type:"dispose"})}},ti=class extends Ad{constructor(t=1,n=1,i={}){super(t,n,i),this.isWebGLRenderTarget=!0}},$c=class extends zn{constructor(t=null,n=1,i=1,r=1){super(null),this.isDataArrayTexture=!0,this.image={data:t,width:n,height:i,depth:r},this.magFilter=Ee,this.minFilter=Ee,this.wrapR=ur,this.generateMipmaps=!1,this.flipY=!1,this.unpackAlignment=1,this.layerUpdates=new Set}copy(t){return super.copy(t),this.wrapR=t.wrapR,this}addLayerUpdate(t){this.layerUpdates.add(t)}clearLayerUpdates(){this.layerUpdates.clear()}};var Cd=class extends zn{constructor(t=null,n=1,i=1,r=1){super(null),this.isData3DTexture=!0,this.image={data:t,width:n,height:i,depth:r},this.magFilter=Ee,this.minFilter=Ee,this.wrapR=ur,this.generateMipmaps=!1,this.flipY=!1,this.unpackAlignment=1}copy(t){return super.copy(t),this.wrapR=t.wrapR,this}};var _e=class e{static{this.prototype.isMatrix4=!0}constructor(t,n,i,r,s,o,a,l,c,u,h,f,d,p,y,m){this.elements=[1,0,0,0,0,1,0,0,0,0,1,0,0,0,0,1],t!==void 0&&this.set(t,n,i,r,s,o,a,l,c,u,h,f,d,p,y,m)}set(t,n,i,r,s,o,a,l,c,u,h,f,d,p,y,m){let g=this.elements;return g[0]=t,g[4]=n,g[8]=i,g[12]=r,g[1]=s,g[5]=o,g[9]=a,g[13]=l,g[2]=c,g[6]=u,g[10]=h,g[14]=f,g[3]=d,g[7]=p,g[11]=y,g[15]=m,this}identity(){return this.set(1,0,0,0,0,1,0,0,0,0,1,0,0,0,0,1),this}clone(){return new e().fromArray(this.elements)}copy(t){let n=this.elements,i=t.elements;return n[0]=i[0],n[1]=i[1],n[2]=i[2],n[3]=i[3],n[4]=i[4],n[5]=i[5],n[6]=i[6],n[7]=i[7],n[8]=i[8],n[9]=i[9],n[10]=i[10],n[11]=i[11],n[12]=i[12],n[13]=i[13],n[14]=i[14],n[15]=i[15],this}copyPosition(t){let n=this.elements,i=t.elements;return n[12]=i[12],n[13]=i[13],n[14]=i[14],this}setFromMatrix3(t){let n=t.elements;return this.set(n[0],n[3],n[6],0,n[1],n[4],n[7],0,n[2],n[5],n[8],0,0,0,0,1),this}extractBasis(t,n,i){return this.determinantAffine()===0?(t.set(1,0,0),n.set(0,1,0),i.set(0,0,1),this):(t.setFromMatrixColumn(this,0),n.setFromMatrixColumn(this,1),i.setFromMatrixColumn(this,2),this)}makeBasis(t,n,i){return this.set(t.x,n.x,i.x,0,t.y,n.y,i.y,0,t.z,n.z,i.z,0,0,0,0,1),this}extractRotation(t){if(t.determinantAffine()===0)return this.identity();let n=this.elements,i=t.elements,r=1/Da.setFromMatrixColumn(t,0).length(),s=1/Da.setFromMatrixColumn(t,1).length(),o=1/Da.setFromMatrixColumn(t,2).length();return n[0]=i[0]*r,n[1]=i[1]*r,n[2]=i[2]*r,n[3]=0,n[4]=i[4]*s,n[5]=i[5]*s,n[6]=i[6]*s,n[7]=0,n[8]=i[8]*o,n[9]=i[9]*o,n[10]=i[10]*o,n[11]=0,n[12]=0,n[13]=0,n[14]=0,n[15]=1,this}makeRotationFromEuler(t){let n=this.elements,i=t.x,r=t.y,s=t.z,o=Math.cos(i),a=Math.sin(i),l=Math.cos(r),c=Math.sin(r),u=Math.cos(s),h=Math.sin(s);if(t.order==="XYZ"){let f=o*u,d=o*h,p=a*u,y=a*h;n[0]=l*u,n[4]=-l*h,n[8]=c,n[1]=d+p*c,n[5]=f-y*c,n[9]=-a*l,n[2]=y-f*c,n[6]=p+d*c,n[10]=o*l}else if(t.order==="YXZ"){let f=l*u,d=l*h,p=c*u,y=c*h;n[0]=f+y*a,n[4]=p*a-d,n[8]=o*c,n[1]=o*h,n[5]=o*u,n[9]=-a,n[2]=d*a-p,n[6]=y+f*a,n[10]=o*l}else if(t.order==="ZXY"){let f=l*u,d=l*h,p=c*u,y=c*h;n[0]=f-y*a,n[4]=-o*h,n[8]=p+d*a,n[1]=d+p*a,n[5]=o*u,n[9]=y-f*a,n[2]=-o*c,n[6]=a,n[10]=o*l}else if(t.order==="ZYX"){let f=o*u,d=o*h,p=a*u,y=a*h;n[0]=l*u,n[4]=p*c-d,n[8]=f*c+y,n[1]=l*h,n[5]=y*c+f,n[9]=d*c-p,n[2]=-c,n[6]=a*l,n[10]=o*l}else if(t.order==="YZX"){let f=o*l,d=o*c,p=a*l,y=a*c;n[0]=l*u,n[4]=y-f*h,n[8]=p*h+d,n[1]=h,n[5]=o*u,n[9]=-a*u,n[2]=-c*u,n[6]=d*h+p,n[10]=f-y*h}else if(t.order==="XZY"){let f=o*l,d=o*c,p=a*l,y=a*c;n[0]=l*u,n[4]=-h,n[8]=c*u,n[1]=f*h+y,n[5]=o*u,n[9]=d*h-p,n[2]=p*h-d,n[6]=a*u,n[10]=y*h+f}return n[3]=0,n[7]=0,n[11]=0,n[12]=0,n[13]=0,n[14]=0,n[15]=1,this}makeRotationFromQuaternion(t){return this.compose(J6,t,Q6)}lookAt(t,n,i){let r=this.elements;return Yn.subVectors(t,n),Yn.lengthSq()===0&&(Yn.z=1),Yn.normalize(),ys.crossVectors(i,Yn),ys.lengthSq()===0&&(Math.abs(i.z)===1?Yn.x+=1e-4:Yn.z+=1e-4,Yn.normalize(),ys.crossVectors(i,Yn)),ys.normalize(),Bh.crossVectors(Yn,ys),r[0]=ys.x,r[4]=Bh.x,r[8]=Yn.x,r[1]=ys.y,r[5]=Bh.y,r[9]=Yn.y,r[2]=ys.z,r[6]=Bh.z,r[10]=Yn.z,this}multiply(t){return this.multiplyMatrices(this,t)}premultiply(t){return this.multiplyMatrices(t,this)}multiplyMatrices(t,n){let i=t.elements,r=n.elements,s=this.elements,o=i[0],a=i[4],l=i[8],c=i[12],u=i[1],h=i[5],f=i[9],d=i[13],p=i[2],y=i[6],m=i[10],g=i[14],v=i[3],S=i[7],_=i[11],M=i[15],b=r[0],x=r[4],w=r[8],R=r[12],A=r[1],C=r[5],I=r[9],N=r[13],D=r[2],P=r[6],k=r[10],O=r[14],W=r[3],F=r[7],G=r[11],J=r[15];return s[0]=o*b+a*A+l*D+c*W,s[4]=o*x+a*C+l*P+c*F,s[8]=o*w+a*I+l*k+c*G,s[12]=o*R+a*N+l*O+c*J,s[1]=u*b+h*A+f*D+d*W,s[5]=u*x+h*C+f*P+d*F,s[9]=u*w+h*I+f*k+d*G,s[13]=u*R+h*N+f*O+d*J,s[2]=p*b+y*A+m*D+g*W,s[6]=p*x+y*C+m*P+g*F,s[10]=p*w+y*I+m*k+g*G,s[14]=p*R+y*N+m*O+g*J,s[3]=v*b+S*A+_*D+M*W,s[7]=v*x+S*C+_*P+M*F,s[11]=v*w+S*I+_*k+M*G,s[15]=v*R+S*N+_*O+M*J,this}multiplyScalar(t){let n=this.elements;return n[0]*=t,n[4]*=t,n[8]*=t,n[12]*=t,n[1]*=t,n[5]*=t,n[9]*=t,n[13]*=t,n[2]*=t,n[6]*=t,n[10]*=t,n[14]*=t,n[3]*=t,n[7]*=t,n[11]*=t,n[15]*=t,this}determinant(){let t=this.elements,n=t[0],i=t[4],r=t[8],s=t[12],o=t[1],a=t[5],l=t[9],c=t[13],u=t[2],h=t[6],f=t[10],d=t[14],p=t[3],y=t[7],m=t[11],g=t[15],v=l*d-c*f,S=a*d-c*h,_=a*f-l*h,M=o*d-c*u,b=o*f-l*u,x=o*h-a*u;return n*(y*v-m*S+g*_)-i*(p*v-m*M+g*b)+r*(p*S-y*M+g*x)-s*(p*_-y*b+m*x)}determinantAffine(){let t=this.elements,n=t[0],i=t[4],r=t[8],s=t[1],o=t[5],a=t[9],l=t[2],c=t[6],u=t[10];return n*(o*u-a*c)-i*(s*u-a*l)+r*(s*c-o*l)}transpose(){let t=this.elements,n;return n=t[1],t[1]=t[4],t[4]=n,n=t[2],t[2]=t[8],t[8]=n,n=t[6],t[6]=t[9],t[9]=n,n=t[3],t[3]=t[12],t[12]=n,n=t[7],t[7]=t[13],t[13]=n,n=t[11],t[11]=t[14],t[14]=n,this}setPosition(t,n,i){let r=this.elements;return t.isVector3?(r[12]=t.x,r[13]=t.y,r[14]=t.z):(r[12]=t,r[13]=n,r[14]=i),this}invert(){let t=this.elements,n=t[0],i=t[1],r=t[2],s=t[3],o=t[4],a=t[5],l=t[6],c=t[7],u=t[8],h=t[9],f=t[10],d=t[11],p=t[12],y=t[13],m=t[14],g=t[15],v=n*a-i*o,S=n*l-r*o,_=n*c-s*o,M=i*l-r*a,b=i*c-s*a,x=r*c-s*l,w=u*y-h*p,R=u*m-f*p,A=u*g-d*p,C=h*m-f*y,I=h*g-d*y,N=f*g-d*m,D=v*N-S*I+_*C+M*A-b*R+x*w;if(D===0)return this.set(0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0);let P=1/D;return t[0]=(a*N-l*I+c*C)*P,t[1]=(r*I-i*N-s*C)*P,t[2]=(y*x-m*b+g*M)*P,t[3]=(f*b-h*x-d*M)*P,t[4]=(l*A-o*N-c*R)*P,t[5]=(n*N-r*A+s*R)*P,t[6]=(m*_-p*x-g*S)*P,t[7]=(u*x-f*_+d*S)*P,t[8]=(o*I-a*A+c*w)*P,t[9]=(i*A-n*I-s*w)*P,t[10]=(p*b-y*_+g*v)*P,t[11]=(h*_-u*b-d*v)*P,t[12]=(a*R-o*C-l*w)*P,t[13]=(n*C-i*R+r*w)*P,t[14]=(y*S-p*M-m*v)*P,t[15]=(u*M-h*S+f*v)*P,this}scale(t){let n=this.elements,i=t.x,r=t.y,s=t.z;return n[0]*=i,n[4]*=r,n[8]*=s,n[1]*=i,n[5]*=r,n[9]*=s,n[2]*=i,n[6]*=r,n[10]*=s,n[3]*=i,n[7]*=r,n[11]*=s,this}getMaxScaleOnAxis(){let t=this.elements,n=t[0]*t[0]+t[1]*t[1]+t[2]*t[2],i=t[4]*t[4]+t[5]*t[5]+t[6]*t[6],r=t[8]*t[8]+t[9]*t[9]+t[10]*t[10];return Math.sqrt(Math.max(n,i,r))}makeTranslation(t,n,i){return t.isVector3?this.set(1,0,0,t.x,0,1,0,t.y,0,0,1,t.z,0,0,0,1):this.set(1,0,0,t,0,1,0,n,0,0,1,i,0,0,0,1),this}makeRotationX(t){let n=Math.cos(t),i=Math.sin(t);return this.set(1,0,0,0,0,n,-i,0,0,i,n,0,0,0,0,1),this}makeRotationY(t){let n=Math.cos(t),i=Math.sin(t);return this.set(n,0,i,0,0,1,0,0,-i,0,n,0,0,0,0,1),this}makeRotationZ(t){let n=Math.cos(t),i=Math.sin(t);return this.set(n,-i,0,0,i,n,0,0,0,0,1,0,0,0,0,1),this}makeRotationAxis(t,n){let i=Math.cos(n),r=Math.sin(n),s=1-i,o=t.x,a=t.y,l=t.z,c=s*o,u=s*a;return this.set(c*o+i,c*a-r*l,c*l+r*a,0,c*a+r*l,u*a+i,u*l-r*o,0,c*l-r*a,u*l+r*o,s*l*l+i,0,0,0,0,1),this}makeScale(t,n,i){return this.set(t,0,0,0,0,n,0,0,0,0,i,0,0,0,0,1),this}makeShear(t,n,i,r,s,o){return this.set(1,i,s,0,t,1,o,0,n,r,1,0,0,0,0,1),this}compose(t,n,i){let r=this.elements,s=n._x,o=n._y,a=n._z,l=n._w,c=s+s,u=o+o,h=a+a,f=s*c,d=s*u,p=s*h,y=o*u,m=o*h,g=a*h,v=l*c,S=l*u,_=l*h,M=i.x,b=i.y,x=i.z;return r[0]=(1-(y+g))*M,r[1]=(d+_)*M,r[2]=(p-S)*M,r[3]=0,r[4]=(d-_)*b,r[5]=(1-(f+g))*b,r[6]=(m+v)*b,r[7]=0,r[8]=(p+S)*x,r[9]=(m-v)*x,r[10]=(1-(f+y))*x,r[11]=0,r[12]=t.x,r[13]=t.y,r[14]=t.z,r[15]=1,this}decompose(t,n,i){let r=this.elements;t.x=r[12],t.y=r[13],t.z=r[14];let s=this.determinantAffine();if(s===0)return i.set(1,1,1),n.identity(),this;let o=Da.set(r[0],r[1],r[2]).length(),a=Da.set(r[4],r[5],r[6]).length(),l=Da.set(r[8],r[9],r[10]).length();s<0&&(o=-o),Ni.copy(this);let c=1/o,u=1/a,h=1/l;return Ni.elements[0]*=c,Ni.elements[1]*=c,Ni.elements[2]*=c,Ni.elements[4]*=u,Ni.elements[5]*=u,Ni.elements[6]*=u,Ni.elements[8]*=h,Ni.elements[9]*=h,Ni.elements[10]*=h,n.setFromRotationMatrix(Ni),i.x=o,i.y=a,i.z=l,this}makePerspective(t,n,i,r,s,o,a=yi,l=!1){let c=this.elements,u=2*s/(n-t),h=2*s/(i-r),f=(n+t)/(n-t),d=(i+r)/(i-r),p,y;if(l)p=s/(o-s),y=o*s/(o-s);else if(a===yi)p=-(o+s)/(o-s),y=-2*o*s/(o-s);else if(a===Gc)p=-o/(o-s),y=-o*s/(o-s);else throw new Error("THREE.Matrix4.makePerspective(): Invalid coordinate system: "+a);return c[0]=u,c[4]=0,c[8]=f,c[12]=0,c[1]=0,c[5]=h,c[9]=d,c[13]=0,c[2]=0,c[6]=0,c[10]=p,c[14]=y,c[3]=0,c[7]=0,c[11]=-1,c[15]=0,this}makeOrthographic(t,n,i,r,s,o,a=yi,l=!1){let c=this.elements,u=2/(n-t),h=2/(i-r),f=-(n+t)/(n-t),d=-(i+r)/(i-r),p,y;if(l)p=1/(o-s),y=o/(o-s);else if(a===yi)p=-2/(o-s),y=-(o+s)/(o-s);else if(a===Gc)p=-1/(o-s),y=-s/(o-s);else throw new Error("THREE.Matrix4.makeOrthographic(): Invalid coordinate system: "+a);return c[0]=u,c[4]=0,c[8]=0,c[12]=f,c[1]=0,c[5]=h,c[9]=0,c[13]=d,c[2]=0,c[6]=0,c[10]=p,c[14]=y,c[3]=0,c[7]=0,c[11]=0,c[15]=1,this}equals(t){let n=this.elements,i=t.elements;for(let r=0;r<16;r++)if(n[r]!==i[r])return!1;return!0}fromArray(t,n=0){for(let i=0;i<16;i++)this.elements[i]=t[i+n];return this}toArray(t=[],n=0){let i=this.elements;return t[n]=i[0],t[n+1]=i[1],t[n+2]=i[2],t[n+3]=i[3],t[n+4]=i[4],t[n+5]=i[5],t[n+6]=i[6],t[n+7]=i[7],t[n+8]=i[8],t[n+9]=i[9],t[n+10]=i[10],t[n+11]=i[11],t[n+12]=i[12],t[n+13]=i[13],t[n+14]=i[14],t[n+15]=i[15],t}},Da=new z,Ni=new _e,J6=new z(0,0,0),Q6=new z(1,1,1),ys=new z,Bh=new z,Yn=new z,J2=new _e,Q2=new Qn,bs=class e{constructor(t=0,n=0,i=0,r=e.DEFAULT_ORDER){this.isEuler=!0,this._x=t,this._y=n,this._z=i,this._order=r}get x(){return this._x}set x(t){this._x=t,this._onChangeCallback()}get y(){return this._y}set y(t){this._y=t,this._onChangeCallback()}get z(){return this._z}set z(t){this._z=t,this._onChangeCallback()}get order(){return this._order}set order(t){this._order=t,this._onChangeCallback()}set(t,n,i,r=this._order){return this._x=t,this._y=n,this._z=i,this._order=r,this._onChangeCallback(),this}clone(){return new this.constructor(this._x,this._y,this._z,this._order)}copy(t){return this._x=t._x,this._y=t._y,this._z=t._z,this._order=t._order,this._onChangeCallback(),this}setFromRotationMatrix(t,n=this._order,i=!0){let r=t.elements,s=r[0],o=r[4],a=r[8],l=r[1],c=r[5],u=r[9],h=r[2],f=r[6],d=r[10];switch(n){case"XYZ":this._y=Math.asin($t(a,-1,1)),Math.abs(a)<.9999999?(this._x=Math.atan2(-u,d),this._z=Math.atan2(-o,s)):(this._x=Math.atan2(f,c),this._z=0);break;case"YXZ":this._x=Math.asin(-$t(u,-1,1)),Math.abs(u)<.9999999?(this._y=Math.atan2(a,d),this._z=Math.atan2(l,c)):(this._y=Math.atan2(-h,s),this._z=0);break;case"ZXY":this._x=Math.asin($t(f,-1,1)),Math.abs(f)<.9999999?(this._y=Math.atan2(-h,d),this._z=Math.atan2(-o,c)):(this._y=0,this._z=Math.atan2(l,s));break;case"ZYX":this._y=Math.asin(-$t(h,-1,1)),Math.abs(h)<.9999999?(this._x=Math.atan2(f,d),this._z=Math.atan2(l,s)):(this._x=0,this._z=Math.atan2(-o,c));break;case"YZX":this._z=Math.asin($t(l,-1,1)),Math.abs(l)<.9999999?(this._x=Math.atan2(-u,c),this._y=Math.atan2(-h,s)):(this._x=0,this._y=Math.atan2(a,d));break;case"XZY":this._z=Math.asin(-$t(o,-1,1)),Math.abs(o)<.9999999?(this._x=Math.atan2(f,c),this._y=Math.atan2(a,s)):(this._x=Math.atan2(-u,d),this._y=0);break;default:Ft("Euler: .setFromRotationMatrix() encountered an unknown order: "+n)}return this._order=n,i===!0&&this._onChangeCallback(),this}setFromQuaternion(t,n,i){return J2.makeRotationFromQuaternion(t),this.setFromRotationMatrix(J2,n,i)}setFromVector3(t,n=this._order){return this.set(t.x,t.y,t.z,n)}reorder(t){return Q2.setFromEuler(this),this.setFromQuaternion(Q2,t)}equals(t){return t._x===this._x&&t._y===this._y&&t._z===this._z&&t._order===this._order}fromArray(t){return this._x=t[0],this._y=t[1],this._z=t[2],t[3]!==void 0&&(this._order=t[3]),this._onChangeCallback(),this}toArray(t=[],n=0){return t[n]=this._x,t[n+1]=this._y,t[n+2]=this._z,t[n+3]=this._order,t}_onChange(t){return this._onChangeCallback=t,this}_onChangeCallback(){}*[Symbol.iterator](){yield this._x,yield this._y,yield this._z,yield this._order}};bs.DEFAULT_ORDER="XYZ";var Xc=class{constructor(){this.mask=1}set(t){this.mask=(1<<t|0)>>>0}enable(t){this.mask|=1<<t|0}enableAll(){this.mask=-1}toggle(t){this.mask^=1<<t|0}disable(t){this.mask&=~(1<<t|0)}disableAll(){this.mask=0}test(t){return(this.mask&t.mask)!==0}isEnabled(t){return(this.mask&(1<<t|0))!==0}},t8=0,t3=new z,Oa=new Qn,Vr=new _e,zh=new z,Nc=new z,e8=new z,n8=new Qn,e3=new z(1,0,0),n3=new z(0,1,0),i3=new z(0,0,1),r3={type:"added"},i8={type:"removed"},Ua={type:"childadded",child:null},xx={type:"childremoved",child:null},vx=!0,bx=!0,_i=class e extends ki{constructor(){super(),this.isObject3D=!0,Object.defineProperty(this,"id",{value:t8++}),this.uuid=Ns(),this.name="",this.type="Object3D",this.parent=null,this.children=[],this.up=e.DEFAULT_UP.clone();let t=new z,n=new bs,i=new Qn,r=new z(1,1,1);function s(){i.setFromEuler(n,!1)}function o(){n.setFromQuaternion(i,void 0,!1)}n._onChange(s),i._onChange(o),Object.defineProperties(this,{position:{configurable:!0,enumerable:!0,value:t},rotation:{configurable:!0,enumerable:!0,value:n},quaternion:{configurable:!0,enumerable:!0,value:i},scale:{configurable:!0,enumerable:!0,value:r},modelViewMatrix:{value:new _e},normalMatrix:{value:new Ht}}),this.matrix=new _e,this.matrixWorld=new _e,this.matrixAutoUpdate=vx,this.matrixWorldAutoUpdate=bx,this.matrixWorldNeedsUpdate=!1,this.layers=new Xc,this.visible=!0,this.castShadow=!1,this.receiveShadow=!1,this.frustumCulled=!0,this.renderOrder=0,this.animations=[],this.customDepthMaterial=void 0,this.customDistanceMaterial=void 0,this.static=!1,this.userData={},this.pivot=null}onBeforeShadow(){}onAfterShadow(){}onBeforeRender(){}onAfterRender(){}applyMatrix4(t){this.matrixAutoUpdate&&this.updateMatrix(),this.matrix.premultiply(t),this.matrix.decompose(this.position,this.quaternion,this.scale),this.pivot!==null&&this.position.copy(this.pivot).applyMatrix4(this.matrix).sub(this.pivot)}applyQuaternion(t){return this.quaternion.premultiply(t),this}setRotationFromAxisAngle(t,n){this.quaternion.setFromAxisAngle(t,n)}setRotationFromEuler(t){this.quaternion.setFromEuler(t,!0)}setRotationFromMatrix(t){this.quaternion.setFromRotationMatrix(t)}setRotationFromQuaternion(t){this.quaternion.copy(t)}rotateOnAxis(t,n){return Oa.setFromAxisAngle(t,n),this.quaternion.multiply(Oa),this}rotateOnWorldAxis(t,n){return Oa.setFromAxisAngle(t,n),this.quaternion.premultiply(Oa),this}rotateX(t){return this.rotateOnAxis(e3,t)}rotateY(t){return this.rotateOnAxis(n3,t)}rotateZ(t){return this.rotateOnAxis(i3,t)}translateOnAxis(t,n){return t3.copy(t).applyQuaternion(this.quaternion),this.position.add(t3.multiplyScalar(n)),this}translateX(t){return this.translateOnAxis(e3,t)}translateY(t){return this.translateOnAxis(n3,t)}translateZ(t){return this.translateOnAxis(i3,t)}localToWorld(t){return this.updateWorldMatrix(!0,!1),t.applyMatrix4(this.matrixWorld)}worldToLocal(t){return this.updateWorldMatrix(!0,!1),t.applyMatrix4(Vr.copy(this.matrixWorld).invert())}lookAt(t,n,i){t.isVector3?zh.copy(t):zh.set(t,n,i);let r=this.parent;this.updateWorldMatrix(!0,!1),Nc.setFromMatrixPosition(this.matrixWorld),this.isCamera||this.isLight?Vr.lookAt(Nc,zh,this.up):Vr.lookAt(zh,Nc,this.up),this.quaternion.setFromRotationMatrix(Vr),r&&(Vr.extractRotation(r.matrixWorld),Oa.setFromRotationMatrix(Vr),this.quaternion.premultiply(Oa.invert()))}add(t){if(arguments.length>1){for(let n=0;n<arguments.length;n++)this.add(arguments[n]);return this}return t===this?(Bt("Object3D.add: object can't be added as a child of itself.",t),this):(t&&t.isObject3D?(t.removeFromParent(),t.parent=this,this.children.push(t),t.dispatchEvent(r3),Ua.child=t,this.dispatchEvent(Ua),Ua.child=null):Bt("Object3D.add: object not an instance of THREE.Object3D.",t),this)}remove(t){if(arguments.length>1){for(let i=0;i<arguments.length;i++)this.remove(arguments[i]);return this}let n=this.children.indexOf(t);return n!==-1&&(t.parent=null,this.children.splice(n,1),t.dispatchEvent(i8),xx.child=t,this.dispatchEvent(xx),xx.child=null),this}removeFromParent(){let t=this.parent;return t!==null&&t.remove(this),this}clear(){return this.remove(...this.children)}attach(t){return this.updateWorldMatrix(!0,!1),Vr.copy(this.matrixWorld).invert(),t.parent!==null&&(t.parent.updateWorldMatrix(!0,!1),Vr.multiply(t.parent.matrixWorld)),t.applyMatrix4(Vr),t.removeFromParent(),t.parent=this,this.children.push(t),t.updateWorldMatrix(!1,!0),t.dispatchEvent(r3),Ua.child=t,this.dispatchEvent(Ua),Ua.child=null,this}getObjectById(t){return this.getObjectByProperty("id",t)}getObjectByName(t){return this.getObjectByProperty("name",t)}getObjectByProperty(t,n){if(this[t]===n)return this;for(let i=0,r=this.children.length;i<r;i++){let o=this.children[i].getObjectByProperty(t,n);if(o!==void 0)return o}}getObjectsByProperty(t,n,i=[]){this[t]===n&&i.push(this);let r=this.children;for(let s=0,o=r.length;s<o;s++)r[s].getObjectsByProperty(t,n,i);return i}getWorldPosition(t){return this.updateWorldMatrix(!0,!1),t.setFromMatrixPosition(this.matrixWorld)}getWorldQuaternion(t){return this.updateWorldMatrix(!0,!1),this.matrixWorld.decompose(Nc,t,e8),t}getWorldScale(t){return this.updateWorldMatrix(!0,!1),this.matrixWorld.decompose(Nc,n8,t),t}getWorldDirection(t){this.updateWorldMatrix(!0,!1);let n=this.matrixWorld.elements;return t.set(n[8],n[9],n[10]).normalize()}raycast(){}intersectsFrustum(){return!0}traverse(t){t(this);let n=this.children;for(let i=0,r=n.length;i<r;i++)n[i].traverse(t)}traverseVisible(t){if(this.visible===!1)return;t(this);let n=this.children;for(let i=0,r=n.length;i<r;i++)n[i].traverseVisible(t)}traverseAncestors(t){let n=this.parent;n!==null&&(t(n),n.traverseAncestors(t))}updateMatrix(){this.matrix.compose(this.position,this.quaternion,this.scale);let t=this.pivot;if(t!==null){let n=t.x,i=t.y,r=t.z,s=this.matrix.elements;s[12]+=n-s[0]*n-s[4]*i-s[8]*r,s[13]+=i-s[1]*n-s[5]*i-s[9]*r,s[14]+=r-s[2]*n-s[6]*i-s[10]*r}this.matrixWorldNeedsUpdate=!0}updateMatrixWorld(t){this.matrixAutoUpdate&&this.updateMatrix(),(this.matrixWorldNeedsUpdate||t)&&(this.matrixWorldAutoUpdate===!0&&(this.parent===null?this.matrixWorld.copy(this.matrix):this.matrixWorld.multiplyMatrices(this.parent.matrixWorld,this.matrix)),this.matrixWorldNeedsUpdate=!1,t=!0);let n=this.children;for(let i=0,r=n.length;i<r;i++)n[i].updateMatrixWorld(t)}updateWorldMatrix(t,n,i=!1){let r=this.parent;if(t===!0&&r!==null&&r.updateWorldMatrix(!0,!1)===!0&&(i=!0),this.matrixAutoUpdate&&this.updateMatrix(),(this.matrixWorldNeedsUpdate||i)&&(this.matrixWorldAutoUpdate===!0&&(this.parent===null?this.matrixWorld.copy(this.matrix):this.matrixWorld.multiplyMatrices(this.parent.matrixWorld,this.matrix)),this.matrixWorldNeedsUpdate=!1,i=!0),n===!0){let s=this.children;for(let o=0,a=s.length;o<a;o++)s[o].updateWorldMatrix(!1,!0,i)}return i}toJSON(t){let n=t===void 0||typeof t=="string",i={};n&&(t={geometries:{},materials:{},textures:{},images:{},shapes:{},skeletons:{},animations:{},nodes:{}},i.metadata={version:4.7,type:"Object",generator:"Object3D.toJSON"});let r={};r.uuid=this.uuid,r.type=this.type,r.name=this.name,r.castShadow=this.castShadow,r.receiveShadow=this.receiveShadow,r.visible=this.visible,r.frustumCulled=this.frustumCulled,r.renderOrder=this.renderOrder,r.static=this.static,r.matrixAutoUpdate=this.matrixAutoUpdate,r.matrixWorldAutoUpdate=this.matrixWorldAutoUpdate,Object.keys(this.userData).length>0&&(r.userData=this.userData),r.layers=this.layers.mask,r.matrix=this.matrix.toArray(),r.up=this.up.toArray(),this.pivot!==null&&(r.pivot=this.pivot.toArray()),this.morphTargetDictionary!==void 0&&(r.morphTargetDictionary=Object.assign({},this.morphTargetDictionary)),this.morphTargetInfluences!==void 0&&(r.morphTargetInfluences=this.morphTargetInfluences.slice()),this.isMesh&&(r.count=this.count),this.isInstancedMesh&&(r.type="InstancedMesh",r.instanceMatrix=this.instanceMatrix.toJSON(),this.instanceColor!==null&&(r.instanceColor=this.instanceColor.toJSON()),this.morphTexture!==null&&(r.morphTexture=this.morphTexture.toJSON(t))),this.isBatchedMesh&&(r.type="BatchedMesh",r.perObjectFrustumCulled=this.perObjectFrustumCulled,r.sortObjects=this.sortObjects,r.drawRanges=this._drawRanges,r.reservedRanges=this._reservedRanges,r.geometryInfo=this._geometryInfo.map(a=>({...a,boundingBox:a.boundingBox?a.boundingBox.toJSON():void 0,boundingSphere:a.boundingSphere?a.boundingSphere.toJSON():void 0})),r.instanceInfo=this._instanceInfo.map(a=>({...a})),r.availableInstanceIds=this._availableInstanceIds.slice(),r.availableGeometryIds=this._availableGeometryIds.slice(),r.nextIndexStart=this._nextIndexStart,r.nextVertexStart=this._nextVertexStart,r.geometryCount=this._geometryCount,r.maxInstanceCount=this._maxInstanceCount,r.maxVertexCount=this._maxVertexCount,r.maxIndexCount=this._maxIndexCount,r.geometryInitialized=this._geometryInitialized,r.matricesTexture=this._matricesTexture.toJSON(t),r.indirectTexture=this._indirectTexture.toJSON(t),this._colorsTexture!==null&&(r.colorsTexture=this._colorsTexture.toJSON(t)),this.boundingSphere!==null&&(r.boundingSphere=this.boundingSphere.toJSON()),this.boundingBox!==null&&(r.boundingBox=this.boundingBox.toJSON()));function s(a,l){return a[l.uuid]===void 0&&(a[l.uuid]=l.toJSON(t)),l.uuid}if(this.isScene)this.background&&(this.background.isColor?r.background=this.background.toJSON():this.background.isTexture&&(r.background=this.background.toJSON(t).uuid)),this.environment&&this.environment.isTexture&&this.environment.isRenderTargetTexture!==!0&&(r.environment=this.environment.toJSON(t).uuid);else if(this.isMesh||this.isLine||this.isPoints){r.geometry=s(t.geometries,this.geometry);let a=this.geometry.parameters;if(a!==void 0&&a.shapes!==void 0){let l=a.shapes;if(Array.isArray(l))for(let c=0,u=l.length;c<u;c++){let h=l[c];s(t.shapes,h)}else s(t.shapes,l)}}if(this.isSkinnedMesh&&(r.bindMode=this.bindMode,r.bindMatrix=this.bindMatrix.toArray(),this.skeleton!==void 0&&(s(t.skeletons,this.skeleton),r.skeleton=this.skeleton.uuid)),this.material!==void 0)if(Array.isArray(this.material)){let a=[];for(let l=0,c=this.material.length;l<c;l++)a.push(s(t.materials,this.material[l]));r.material=a}else r.material=s(t.materials,this.material);if(this.children.length>0){r.children=[];for(let a=0;a<this.children.length;a++)r.children.push(this.children[a].toJSON(t).object)}if(this.animations.length>0){r.animations=[];for(let a=0;a<this.animations.length;a++){let l=this.animations[a];r.animations.push(s(t.animations,l))}}if(n){let a=o(t.geometries),l=o(t.materials),c=o(t.textures),u=o(t.images),h=o(t.shapes),f=o(t.skeletons),d=o(t.animations),p=o(t.nodes);a.length>0&&(i.geometries=a),l.length>0&&(i.materials=l),c.length>0&&(i.textures=c),u.length>0&&(i.images=u),h.length>0&&(i.shapes=h),f.length>0&&(i.skeletons=f),d.length>0&&(i.animations=d),p.length>0&&(i.nodes=p)}return i.object=r,i;function o(a){let l=[];for(let c in a){let u=a[c];delete u.metadata,l.push(u)}return l}}clone(t){return new this.constructor().copy(this,t)}copy(t,n=!0){if(this.name=t.name,this.up.copy(t.up),this.position.copy(t.position),this.rotation.order=t.rotation.order,this.quaternion.copy(t.quaternion),this.scale.copy(t.scale),this.pivot=t.pivot!==null?t.pivot.clone():null,this.matrix.copy(t.matrix),this.matrixWorld.copy(t.matrixWorld),this.matrixAutoUpdate=t.matrixAutoUpdate,this.matrixWorldAutoUpdate=t.matrixWorldAutoUpdate,this.matrixWorldNeedsUpdate=t.matrixWorldNeedsUpdate,this.layers.mask=t.layers.mask,this.visible=t.visible,this.castShadow=t.castShadow,this.receiveShadow=t.receiveShadow,this.frustumCulled=t.frustumCulled,this.renderOrder=t.renderOrder,this.static=t.static,this.animations=t.animations.slice(),this.userData=JSON.parse(JSON.stringify(t.userData)),n===!0)for(let i=0;i<t.children.length;i++){let r=t.children[i];this.add(r.clone())}return this}dispose(){this.dispatchEvent({type:"dispose"})}static get DEFAULT_MATRIX_AUTO_UPDATE(){return fr('Object3D: "DEFAULT_MATRIX_AUTO_UPDATE" has been deprecated. Set "matrixAutoUpdate" per object instead.'),vx}static set DEFAULT_MATRIX_AUTO_UPDATE(t){fr('Object3D: "DEFAULT_MATRIX_AUTO_UPDATE" has been deprecated. Set "matrixAutoUpdate" per object instead.'),vx=t}static get DEFAULT_MATRIX_WORLD_AUTO_UPDATE(){return fr('Object3D: "DEFAULT_MATRIX_WORLD_AUTO_UPDATE" has been deprecated. Set "matrixWorldAutoUpdate" per object instead.'),bx}static set DEFAULT_MATRIX_WORLD_AUTO_UPDATE(t){fr('Object3D: "DEFAULT_MATRIX_WORLD_AUTO_UPDATE" has been deprecated. Set "matrixWorldAutoUpdate" per object instead.'),bx=t}};_i.DEFAULT_UP=new z(0,1,0);var Jn=class extends _i{constructor(){super(),this.isGroup=!0,this.type="Group"}},r8={type:"move"},tl=class{constructor(){this._targetRay=null,this._grip=null,this._hand=null}getHandSpace(){return this._hand===null&&(this._hand=new Jn,this._hand.matrixAutoUpdate=!1,this._hand.visible=!1,this._hand.joints={},this._hand.inputState={pinching:!1}),this._hand}getTargetRaySpace(){return this._targetRay===null&&(this._targetRay=new Jn,this._targetRay.matrixAutoUpdate=!1,this._targetRay.visible=!1,this._targetRay.hasLinearVelocity=!1,this._targetRay.linearVelocity=new z,this._targetRay.hasAngularVelocity=!1,this._targetRay.angularVelocity=new z),this._targetRay}getGripSpace(){return this._grip===null&&(this._grip=new Jn,this._grip.matrixAutoUpdate=!1,this._grip.visible=!1,this._grip.hasLinearVelocity=!1,this._grip.linearVelocity=new z,this._grip.hasAngularVelocity=!1,this._grip.angularVelocity=new z,this._grip.eventsEnabled=!1),this._grip}dispatchEvent(t){return this._targetRay!==null&&this._targetRay.dispatchEvent(t),this._grip!==null&&this._grip.dispatchEvent(t),this._hand!==null&&this._hand.dispatchEvent(t),this}connect(t){if(t&&t.hand){let n=this._hand;if(n)for(let i of t.hand.values())this._getHandJoint(n,i)}return this.dispatchEvent({type:"connected",data:t}),this}disconnect(t){return this.dispatchEvent({type:"disconnected",data:t}),this._targetRay!==null&&(this._targetRay.visible=!1),this._grip!==null&&(this._grip.visible=!1),this._hand!==null&&(this._hand.visible=!1),this}update(t,n,i){let r=null,s=null,o=null,a=this._targetRay,l=this._grip,c=this._hand;if(t&&n.session.visibilityState!=="visible-blurred"){if(c&&t.hand){o=!0;for(let y of t.hand.values()){let m=n.getJointPose(y,i),g=this._getHandJoint(c,y);m!==null&&(g.matrix.fromArray(m.transform.matrix),g.matrix.decompose(g.position,g.quaternion,g.scale),g.matrixWorldNeedsUpdate=!0,g.jointRadius=m.radius),g.visible=m!==null}let u=c.joints["index-finger-tip"],h=c.joints["thumb-tip"],f=u.position.distanceTo(h.position),d=.02,p=.005;c.inputState.pinching&&f>d+p?(c.inputState.pinching=!1,this.dispatchEvent({type:"pinchend",handedness:t.handedness,target:this})):!c.inputState.pinching&&f<=d-p&&(c.inputState.pinching=!0,this.dispatchEvent({type:"pinchstart",handedness:t.handedness,target:this}))}else l!==null&&t.gripSpace&&(s=n.getPose(t.gripSpace,i),s!==null&&(l.matrix.fromArray(s.transform.matrix),l.matrix.decompose(l.position,l.quaternion,l.scale),l.matrixWorldNeedsUpdate=!0,s.linearVelocity?(l.hasLinearVelocity=!0,l.linearVelocity.copy(s.linearVelocity)):l.hasLinearVelocity=!1,s.angularVelocity?(l.hasAngularVelocity=!0,l.angularVelocity.copy(s.angularVelocity)):l.hasAngularVelocity=!1,l.eventsEnabled&&l.dispatchEvent({type:"gripUpdated",data:t,target:this})));a!==null&&(r=n.getPose(t.targetRaySpace,i),r===null&&s!==null&&(r=s),r!==null&&(a.matrix.fromArray(r.transform.matrix),a.matrix.decompose(a.position,a.quaternion,a.scale),a.matrixWorldNeedsUpdate=!0,r.linearVelocity?(a.hasLinearVelocity=!0,a.linearVelocity.copy(r.linearVelocity)):a.hasLinearVelocity=!1,r.angularVelocity?(a.hasAngularVelocity=!0,a.angularVelocity.copy(r.angularVelocity)):a.hasAngularVelocity=!1,this.dispatchEvent(r8)))}return a!==null&&(a.visible=r!==null),l!==null&&(l.visible=s!==null),c!==null&&(c.visible=o!==null),this}_getHandJoint(t,n){if(t.joints[n.jointName]===void 0){let i=new Jn;i.matrixAutoUpdate=!1,i.visible=!1,t.joints[n.jointName]=i,t.add(i)}return t.joints[n.jointName]}},cC={aliceblue:15792383,antiquewhite:16444375,aqua:65535,aquamarine:8388564,azure:15794175,beige:16119260,bisque:16770244,black:0,blanchedalmond:16772045,blue:255,blueviolet:9055202,brown:10824234,burlywood:14596231,cadetblue:6266528,chartreuse:8388352,chocolate:13789470,coral:16744272,cornflowerblue:6591981,cornsilk:16775388,crimson:14423100,cyan:65535,darkblue:139,darkcyan:35723,darkgoldenrod:12092939,darkgray:11119017,darkgreen:25600,darkgrey:11119017,darkkhaki:12433259,darkmagenta:9109643,darkolivegreen:5597999,darkorange:16747520,darkorchid:10040012,darkred:9109504,darksalmon:15308410,darkseagreen:9419919,darkslateblue:4734347,darkslategray:3100495,darkslategrey:3100495,darkturquoise:52945,darkviolet:9699539,deeppink:16716947,deepskyblue:49151,dimgray:6908265,dimgrey:6908265,dodgerblue:2003199,firebrick:11674146,floralwhite:16775920,forestgreen:2263842,fuchsia:16711935,gainsboro:14474460,ghostwhite:16316671,gold:16766720,goldenrod:14329120,gray:8421504,green:32768,greenyellow:11403055,grey:8421504,honeydew:15794160,hotpink:16738740,indianred:13458524,indigo:4915330,ivory:16777200,khaki:15787660,lavender:15132410,lavenderblush:16773365,lawngreen:8190976,lemonchiffon:16775885,lightblue:11393254,lightcoral:15761536,lightcyan:14745599,lightgoldenrodyellow:16448210,lightgray:13882323,lightgreen:9498256,lightgrey:13882323,lightpink:16758465,lightsalmon:16752762,lightseagreen:2142890,lightskyblue:8900346,lightslategray:7833753,lightslategrey:7833753,lightsteelblue:11584734,lightyellow:16777184,lime:65280,limegreen:3329330,linen:16445670,magenta:16711935,maroon:8388608,mediumaquamarine:6737322,mediumblue:205,mediumorchid:12211667,mediumpurple:9662683,mediumseagreen:3978097,mediumslateblue:8087790,mediumspringgreen:64154,mediumturquoise:4772300,mediumvioletred:13047173,midnightblue:1644912,mintcream:16121850,mistyrose:16770273,moccasin:16770229,navajowhite:16768685,navy:128,oldlace:16643558,olive:8421376,olivedrab:7048739,orange:16753920,orangered:16729344,orchid:14315734,palegoldenrod:15657130,palegreen:10025880,paleturquoise:11529966,palevioletred:14381203,papayawhip:16773077,peachpuff:16767673,peru:13468991,pink:16761035,plum:14524637,powderblue:11591910,purple:8388736,rebeccapurple:6697881,red:16711680,rosybrown:12357519,royalblue:4286945,saddlebrown:9127187,salmon:16416882,sandybrown:16032864,seagreen:3050327,seashell:16774638,sienna:10506797,silver:12632256,skyblue:8900331,slateblue:6970061,slategray:7372944,slategrey:7372944,snow:16775930,springgreen:65407,steelblue:4620980,tan:13808780,teal:32896,thistle:14204888,tomato:16737095,turquoise:4251856,violet:15631086,wheat:16113331,white:16777215,whitesmoke:16119285,yellow:16776960,yellowgreen:10145074},Di={h:0,s:0,l:0},bo={h:0,s:0,l:0};function Mx(e,t,n){return n<0&&(n+=1),n>1&&(n-=1),n<1/6?e+(t-e)*6*n:n<1/2?t:n<2/3?e+(t-e)*6*(2/3-n):e}var jt=class{constructor(t,n,i){return this.isColor=!0,this.r=1,this.g=1,this.b=1,this.set(t,n,i)}set(t,n,i){if(n===void 0&&i===void 0){let r=t;r&&r.isColor?this.copy(r):typeof r=="number"?this.setHex(r):typeof r=="string"&&this.setStyle(r)}else this.setRGB(t,n,i);return this}setScalar(t){return this.r=t,this.g=t,this.b=t,this}setHex(t,n=Zn){return t=Math.floor(t),this.r=(t>>16&255)/255,this.g=(t>>8&255)/255,this.b=(t&255)/255,ie.colorSpaceToWorking(this,n),this}setRGB(t,n,i,r=ie.workingColorSpace){return this.r=t,this.g=n,this.b=i,ie.colorSpaceToWorking(this,r),this}setHSL(t,n,i,r=ie.workingColorSpace){if(t=vv(t,1),n=$t(n,0,1),i=$t(i,0,1),n===0)this.r=this.g=this.b=i;else{let s=i<=.5?i*(1+n):i+n-i*n,o=2*i-s;this.r=Mx(o,s,t+1/3),this.g=Mx(o,s,t),this.b=Mx(o,s,t-1/3)}return ie.colorSpaceToWorking(this,r),this}setStyle(t,n=Zn){function i(s){s!==void 0&&parseFloat(s)<1&&Ft("Color: Alpha component of "+t+" will be ignored.")}let r;if(r=/^(\w+)\(([^\)]*)\)/.exec(t)){let s,o=r[1],a=r[2];switch(o){case"rgb":case"rgba":if(s=/^\s*(\d+)\s*,\s*(\d+)\s*,\s*(\d+)\s*(?:,\s*(\d+(?:\.\d+)?|\.\d+)\s*)?$/.exec(a))return i(s[4]),this.setRGB(Math.min(255,parseInt(s[1],10))/255,Math.min(255,parseInt(s[2],10))/255,Math.min(255,parseInt(s[3],10))/255,n);if(s=/^\s*(\d+(?:\.\d+)?|\.\d+)\%\s*,\s*(\d+(?:\.\d+)?|\.\d+)\%\s*,\s*(\d+(?:\.\d+)?|\.\d+)\%\s*(?:,\s*(\d+(?:\.\d+)?|\.\d+)\s*)?$/.exec(a))return i(s[4]),this.setRGB(Math.min(100,parseFloat(s[1]))/100,Math.min(100,parseFloat(s[2]))/100,Math.min(100,parseFloat(s[3]))/100,n);break;case"hsl":case"hsla":if(s=/^\s*([+-]?(?:\d+(?:\.\d+)?|\.\d+))\s*,\s*(\d+(?:\.\d+)?|\.\d+)\%\s*,\s*(\d+(?:\.\d+)?|\.\d+)\%\s*(?:,\s*(\d+(?:\.\d+)?|\.\d+)\s*)?$/.exec(a))return i(s[4]),this.setHSL(parseFloat(s[1])/360,parseFloat(s[2])/100,parseFloat(s[3])/100,n);break;default:Ft("Color: Unknown color model "+t)}}else if(r=/^\#([A-Fa-f\d]+)$/.exec(t)){let s=r[1],o=s.length;if(o===3)return this.setRGB(parseInt(s.charAt(0),16)/15,parseInt(s.charAt(1),16)/15,parseInt(s.charAt(2),16)/15,n);if(o===6)return this.setHex(parseInt(s,16),n);Ft("Color: Invalid hex color "+t)}else if(t&&t.length>0)return this.setColorName(t,n);return this}setColorName(t,n=Zn){let i=cC[t.toLowerCase()];return i!==void 0?this.setHex(i,n):Ft("Color: Unknown color "+t),this}clone(){return new this.constructor(this.r,this.g,this.b)}copy(t){return this.r=t.r,this.g=t.g,this.b=t.b,this}copySRGBToLinear(t){return this.r=Xr(t.r),this.g=Xr(t.g),this.b=Xr(t.b),this}copyLinearToSRGB(t){return this.r=Ya(t.r),this.g=Ya(t.g),this.b=Ya(t.b),this}convertSRGBToLinear(){return this.copySRGBToLinear(this),this}convertLinearToSRGB(){return this.copyLinearToSRGB(this),this}getHex(t=Zn){return ie.workingToColorSpace(hn.copy(this),t),Math.round($t(hn.r*255,0,255))*65536+Math.round($t(hn.g*255,0,255))*256+Math.round($t(hn.b*255,0,255))}getHexString(t=Zn){return("000000"+this.getHex(t).toString(16)).slice(-6)}getHSL(t,n=ie.workingColorSpace){ie.workingToColorSpace(hn.copy(this),n);let i=hn.r,r=hn.g,s=hn.b,o=Math.max(i,r,s),a=Math.min(i,r,s),l,c,u=(a+o)/2;if(a===o)l=0,c=0;else{let h=o-a;switch(c=u<=.5?h/(o+a):h/(2-o-a),o){case i:l=(r-s)/h+(r<s?6:0);break;case r:l=(s-i)/h+2;break;case s:l=(i-r)/h+4;break}l/=6}return t.h=l,t.s=c,t.l=u,t}getRGB(t,n=ie.workingColorSpace){return ie.workingToColorSpace(hn.copy(this),n),t.r=hn.r,t.g=hn.g,t.b=hn.b,t}getStyle(t=Zn){ie.workingToColorSpace(hn.copy(this),t);let n=hn.r,i=hn.g,r=hn.b;return t!==Zn?`color(${t} ${n.toFixed(3)} ${i.toFixed(3)} ${r.toFixed(3)})`:`rgb(${Math.round(n*255)},${Math.round(i*255)},${Math.round(r*255)})`}offsetHSL(t,n,i){return this.getHSL(Di),this.setHSL(Di.h+t,Di.s+n,Di.l+i)}add(t){return this.r+=t.r,this.g+=t.g,this.b+=t.b,this}addColors(t,n){return this.r=t.r+n.r,this.g=t.g+n.g,this.b=t.b+n.b,this}addScalar(t){return this.r+=t,this.g+=t,this.b+=t,this}sub(t){return this.r=Math.max(0,this.r-t.r),this.g=Math.max(0,this.g-t.g),this.b=Math.max(0,this.b-t.b),this}multiply(t){return this.r*=t.r,this.g*=t.g,this.b*=t.b,this}multiplyScalar(t){return this.r*=t,this.g*=t,this.b*=t,this}lerp(t,n){return this.r+=(t.r-this.r)*n,this.g+=(t.g-this.g)*n,this.b+=(t.b-this.b)*n,this}lerpColors(t,n,i){return this.r=t.r+(n.r-t.r)*i,this.g=t.g+(n.g-t.g)*i,this.b=t.b+(n.b-t.b)*i,this}lerpHSL(t,n){this.getHSL(Di),t.getHSL(bo),Di.s===0&&(Di.h=bo.h),bo.s===0&&(bo.h=Di.h);let i=Bc(Di.h,bo.h,n),r=Bc(Di.s,bo.s,n),s=Bc(Di.l,bo.l,n);return this.setHSL(i,r,s),this}setFromVector3(t){return this.r=t.x,this.g=t.y,this.b=t.z,this}applyMatrix3(t){let n=this.r,i=this.g,r=this.b,s=t.elements;return this.r=s[0]*n+s[3]*i+s[6]*r,this.g=s[1]*n+s[4]*i+s[7]*r,this.b=s[2]*n+s[5]*i+s[8]*r,this}equals(t){return t.r===this.r&&t.g===this.g&&t.b===this.b}fromArray(t,n=0){return this.r=t[n],this.g=t[n+1],this.b=t[n+2],this}toArray(t=[],n=0){return t[n]=this.r,t[n+1]=this.g,t[n+2]=this.b,t}fromBufferAttribute(t,n){return this.r=t.getX(n),this.g=t.getY(n),this.b=t.getZ(n),this}toJSON(){return this.getHex()}*[Symbol.iterator](){yield this.r,yield this.g,yield this.b}},hn=new jt;jt.NAMES=cC;var qc=class extends _i{constructor(){super(),this.isScene=!0,this.type="Scene",this.background=null,this.environment=null,this.fog=null,this.backgroundBlurriness=0,this.backgroundIntensity=1,this.backgroundRotation=new bs,this.environmentIntensity=1,this.environmentRotation=new bs,this.overrideMaterial=null,typeof __THREE_DEVTOOLS__<"u"&&__THREE_DEVTOOLS__.dispatchEvent(new CustomEvent("observe",{detail:this}))}copy(t,n){return super.copy(t,n),this.background=t.background!==null?t.background.clone():null,this.environment=t.environment!==null?t.environment.clone():null,this.fog=t.fog!==null?t.fog.clone():null,this.backgroundBlurriness=t.backgroundBlurriness,this.backgroundIntensity=t.backgroundIntensity,this.backgroundRotation.copy(t.backgroundRotation),this.environmentIntensity=t.environmentIntensity,this.environmentRotation.copy(t.environmentRotation),this.overrideMaterial=t.overrideMaterial!==null?t.overrideMaterial.clone():null,this.matrixAutoUpdate=t.matrixAutoUpdate,this}toJSON(t){let n=super.toJSON(t);return this.fog!==null&&(n.object.fog=this.fog.toJSON()),n.object.backgroundBlurriness=this.backgroundBlurriness,n.object.backgroundIntensity=this.backgroundIntensity,n.object.backgroundRotation=this.backgroundRotation.toArray(),n.object.environmentIntensity=this.environmentIntensity,n.object.environmentRotation=this.environmentRotation.toArray(),n}},Oi=new z,Gr=new z,wx=new z,Hr=new z,Fa=new z,ka=new z,s3=new z,Sx=new z,Ex=new z,Tx=new z,Ax=new ce,Cx=new ce,Rx=new ce,Yc=class e{constructor(t=new z,n=new z,i=new z){this.a=t,this.b=n,this.c=i}static getNormal(t,n,i,r){r.subVectors(i,n),Oi.subVectors(t,n),r.cross(Oi);let s=r.lengthSq();return s>0?r.multiplyScalar(1/Math.sqrt(s)):r.set(0,0,0)}static getBarycoord(t,n,i,r,s){Oi.subVectors(r,n),Gr.subVectors(i,n),wx.subVectors(t,n);let o=Oi.dot(Oi),a=Oi.dot(Gr),l=Oi.dot(wx),c=Gr.dot(Gr),u=Gr.dot(wx),h=o*c-a*a;if(h===0)return s.set(0,0,0),null;let f=1/h,d=(c*l-a*u)*f,p=(o*u-a*l)*f;return s.set(1-d-p,p,d)}static containsPoint(t,n,i,r){return this.getBarycoord(t,n,i,r,Hr)===null?!1:Hr.x>=0&&Hr.y>=0&&Hr.x+Hr.y<=1}static getInterpolation(t,n,i,r,s,o,a,l){return this.getBarycoord(t,n,i,r,Hr)===null?(l.x=0,l.y=0,"z"in l&&(l.z=0),"w"in l&&(l.w=0),null):(l.setScalar(0),l.addScaledVector(s,Hr.x),l.addScaledVector(o,Hr.y),l.addScaledVector(a,Hr.z),l)}static getInterpolatedAttribute(t,n,i,r,s,o){return Ax.setScalar(0),Cx.setScalar(0),Rx.setScalar(0),Ax.fromBufferAttribute(t,n),Cx.fromBufferAttribute(t,i),Rx.fromBufferAttribute(t,r),o.setScalar(0),o.addScaledVector(Ax,s.x),o.addScaledVector(Cx,s.y),o.addScaledVector(Rx,s.z),o}static isFrontFacing(t,n,i,r){return Oi.subVectors(i,n),Gr.subVectors(t,n),Oi.cross(Gr).dot(r)<0}set(t,n,i){return this.a.copy(t),this.b.copy(n),this.c.copy(i),this}setFromPointsAndIndices(t,n,i,r){return this.a.copy(t[n]),this.b.copy(t[i]),this.c.copy(t[r]),this}setFromAttributeAndIndices(t,n,i,r){return this.a.fromBufferAttribute(t,n),this.b.fromBufferAttribute(t,i),this.c.fromBufferAttribute(t,r),this}clone(){return new this.constructor().copy(this)}copy(t){return this.a.copy(t.a),this.b.copy(t.b),this.c.copy(t.c),this}getArea(){return Oi.subVectors(this.c,this.b),Gr.subVectors(this.a,this.b),Oi.cross(Gr).length()*.5}getMidpoint(t){return t.addVectors(this.a,this.b).add(this.c).multiplyScalar(1/3)}getNormal(t){return e.getNormal(this.a,this.b,this.c,t)}getPlane(t){return t.setFromCoplanarPoints(this.a,this.b,this.c)}getBarycoord(t,n){return e.getBarycoord(t,this.a,this.b,this.c,n)}getInterpolation(t,n,i,r,s){return e.getInterpolation(t,this.a,this.b,this.c,n,i,r,s)}containsPoint(t){return e.containsPoint(t,this.a,this.b,this.c)}isFrontFacing(t){return e.isFrontFacing(this.a,this.b,this.c,t)}intersectsBox(t){return t.intersectsTriangle(this)}closestPointToPoint(t,n){let i=this.a,r=this.b,s=this.c,o,a;Fa.subVectors(r,i),ka.subVectors(s,i),Sx.subVectors(t,i);let l=Fa.dot(Sx),c=ka.dot(Sx);if(l<=0&&c<=0)return n.copy(i);Ex.subVectors(t,r);let u=Fa.dot(Ex),h=ka.dot(Ex);if(u>=0&&h<=u)return n.copy(r);let f=l*h-u*c;if(f<=0&&l>=0&&u<=0&&l-u>0)return o=l/(l-u),n.copy(i).addScaledVector(Fa,o);Tx.subVectors(t,s);let d=Fa.dot(Tx),p=ka.dot(Tx);if(p>=0&&d<=p)return n.copy(s);let y=d*c-l*p;if(y<=0&&c>=0&&p<=0)return a=c/(c-p),n.copy(i).addScaledVector(ka,a);let m=u*p-d*h;if(m<=0&&h-u>=0&&d-p>=0)return s3.subVectors(s,r),a=(h-u)/(h-u+(d-p)),n.copy(r).addScaledVector(s3,a);let g=1/(m+y+f);return o=y*g,a=f*g,n.copy(i).addScaledVector(Fa,o).addScaledVector(ka,a)}equals(t){return t.a.equals(this.a)&&t.b.equals(this.b)&&t.c.equals(this.c)}},Tn=class{constructor(t=new z(1/0,1/0,1/0),n=new z(-1/0,-1/0,-1/0)){this.isBox3=!0,this.min=t,this.max=n}set(t,n){return this.min.copy(t),this.max.copy(n),this}setFromArray(t){this.makeEmpty();for(let n=0,i=t.length;n<i;n+=3)this.expandByPoint(Ui.fromArray(t,n));return this}setFromBufferAttribute(t){this.makeEmpty();for(let n=0,i=t.count;n<i;n++)this.expandByPoint(Ui.fromBufferAttribute(t,n));return this}setFromPoints(t){this.makeEmpty();for(let n=0,i=t.length;n<i;n++)this.expandByPoint(t[n]);return this}setFromCenterAndSize(t,n){let i=Ui.copy(n).multiplyScalar(.5);return this.min.copy(t).sub(i),this.max.copy(t).add(i),this}setFromObject(t,n=!1){return this.makeEmpty(),this.expandByObject(t,n)}clone(){return new this.constructor().copy(this)}copy(t){return this.min.copy(t.min),this.max.copy(t.max),this}makeEmpty(){return this.min.x=this.min.y=this.min.z=1/0,this.max.x=this.max.y=this.max.z=-1/0,this}isEmpty(){return this.max.x<this.min.x||this.max.y<this.min.y||this.max.z<this.min.z}getCenter(t){return this.isEmpty()?t.set(0,0,0):t.addVectors(this.min,this.max).multiplyScalar(.5)}getSize(t){return this.isEmpty()?t.set(0,0,0):t.subVectors(this.max,this.min)}expandByPoint(t){return this.min.min(t),this.max.max(t),this}expandByVector(t){return this.min.sub(t),this.max.add(t),this}expandByScalar(t){return this.min.addScalar(-t),this.max.addScalar(t),this}expandByObject(t,n=!1){t.updateWorldMatrix(!1,!1);let i=t.geometry;if(i!==void 0){let s=i.getAttribute("position");if(n===!0&&s!==void 0&&t.isInstancedMesh!==!0&&t.isBatchedMesh!==!0)for(let o=0,a=s.count;o<a;o++)t.isMesh===!0?t.getVertexPosition(o,Ui):Ui.fromBufferAttribute(s,o),Ui.applyMatrix4(t.matrixWorld),this.expandByPoint(Ui);else t.boundingBox!==void 0?(t.boundingBox===null&&t.computeBoundingBox(),Vh.copy(t.boundingBox)):(i.boundingBox===null&&i.computeBoundingBox(),Vh.copy(i.boundingBox)),Vh.applyMatrix4(t.matrixWorld),this.union(Vh)}let r=t.children;for(let s=0,o=r.length;s<o;s++)this.expandByObject(r[s],n);return this}containsPoint(t){return t.x>=this.min.x&&t.x<=this.max.x&&t.y>=this.min.y&&t.y<=this.max.y&&t.z>=this.min.z&&t.z<=this.max.z}containsBox(t){return this.min.x<=t.min.x&&t.max.x<=this.max.x&&this.min.y<=t.min.y&&t.max.y<=this.max.y&&this.min.z<=t.min.z&&t.max.z<=this.max.z}getParameter(t,n){return n.set((t.x-this.min.x)/(this.max.x-this.min.x),(t.y-this.min.y)/(this.max.y-this.min.y),(t.z-this.min.z)/(this.max.z-this.min.z))}intersectsBox(t){return t.max.x>=this.min.x&&t.min.x<=this.max.x&&t.max.y>=this.min.y&&t.min.y<=this.max.y&&t.max.z>=this.min.z&&t.min.z<=this.max.z}intersectsSphere(t){return t.isEmpty()?!1:(this.clampPoint(t.center,Ui),Ui.distanceToSquared(t.center)<=t.radius*t.radius)}intersectsPlane(t){let n,i;return t.normal.x>0?(n=t.normal.x*this.min.x,i=t.normal.x*this.max.x):(n=t.normal.x*this.max.x,i=t.normal.x*this.min.x),t.normal.y>0?(n+=t.normal.y*this.min.y,i+=t.normal.y*this.max.y):(n+=t.normal.y*this.max.y,i+=t.normal.y*this.min.y),t.normal.z>0?(n+=t.normal.z*this.min.z,i+=t.normal.z*this.max.z):(n+=t.normal.z*this.max.z,i+=t.normal.z*this.min.z),n<=-t.constant&&i>=-t.constant}intersectsTriangle(t){if(this.isEmpty()||(this.getCenter(Dc),Gh.subVectors(this.max,Dc),Ba.subVectors(t.a,Dc),za.subVectors(t.b,Dc),Va.subVectors(t.c,Dc),!Px(s8,Ba,za,Va,Gh)))return!1;_s.subVectors(za,Ba),xs.subVectors(Va,za),Mo.subVectors(Ba,Va);let n=[0,-_s.z,_s.y,0,-xs.z,xs.y,0,-Mo.z,Mo.y,_s.z,0,-_s.x,xs.z,0,-xs.x,Mo.z,0,-Mo.x,-_s.y,_s.x,0,-xs.y,xs.x,0,-Mo.y,Mo.x,0];return Px(n,Ba,za,Va,Gh)?(Hh.crossVectors(_s,xs),n=[Hh.x,Hh.y,Hh.z],Px(n,Ba,za,Va,Gh)):!1}clampPoint(t,n){return n.copy(t).clamp(this.min,this.max)}distanceToPoint(t){return this.clampPoint(t,Ui).distanceTo(t)}getBoundingSphere(t){return this.isEmpty()?t.makeEmpty():(this.getCenter(t.center),t.radius=this.getSize(Ui).length()*.5),t}intersect(t){return this.min.max(t.min),this.max.min(t.max),this.isEmpty()&&this.makeEmpty(),this}union(t){return this.min.min(t.min),this.max.max(t.max),this}applyMatrix4(t){return this.isEmpty()?this:(Wr[0].set(this.min.x,this.min.y,this.min.z).applyMatrix4(t),Wr[1].set(this.min.x,this.min.y,this.max.z).applyMatrix4(t),Wr[2].set(this.min.x,this.max.y,this.min.z).applyMatrix4(t),Wr[3].set(this.min.x,this.max.y,this.max.z).applyMatrix4(t),Wr[4].set(this.max.x,this.min.y,this.min.z).applyMatrix4(t),Wr[5].set(this.max.x,this.min.y,this.max.z).applyMatrix4(t),Wr[6].set(this.max.x,this.max.y,this.min.z).applyMatrix4(t),Wr[7].set(this.max.x,this.max.y,this.max.z).applyMatrix4(t),this.setFromPoints(Wr),this)}translate(t){return this.min.add(t),this.max.add(t),this}equals(t){return t.min.equals(this.min)&&t.max.equals(this.max)}toJSON(){return{min:this.min.toArray(),max:this.max.toArray()}}fromJSON(t){return this.min.fromArray(t.min),this.max.fromArray(t.max),this}},Wr=[new z,new z,new z,new z,new z,new z,new z,new z],Ui=new z,Vh=new Tn,Ba=new z,za=new z,Va=new z,_s=new z,xs=new z,Mo=new z,Dc=new z,Gh=new z,Hh=new z,wo=new z,s8=[1,0,0,0,1,0,0,0,1];function Px(e,t,n,i,r){for(let s=0,o=e.length-3;s<=o;s+=3){wo.fromArray(e,s);let a=r.x*Math.abs(wo.x)+r.y*Math.abs(wo.y)+r.z*Math.abs(wo.z),l=t.dot(wo),c=n.dot(wo),u=i.dot(wo);if(Math.max(-Math.max(l,c,u),Math.min(l,c,u))>a)return!1}return!0}var Ue=new z,Wh=new zt,o8=0,Fi=class extends ki{constructor(t,n,i=!1){if(super(),Array.isArray(t))throw new TypeError("THREE.BufferAttribute: array should be a Typed Array.");this.isBufferAttribute=!0,Object.defineProperty(this,"id",{value:o8++}),this.name="",this.array=t,this.itemSize=n,this.count=t!==void 0?t.length/n:0,this.normalized=i,this.usage=_v,this.updateRanges=[],this.gpuType=vi,this.version=0,this._normalizationScale=t!==void 0?Dp(t):void 0}onUploadCallback(){}set needsUpdate(t){t===!0&&this.version++}setUsage(t){return this.usage=t,this}addUpdateRange(t,n){this.updateRanges.push({start:t,count:n})}clearUpdateRanges(){this.updateRanges.length=0}copy(t){return this.name=t.name,this.array=new t.array.constructor(t.array),this.itemSize=t.itemSize,this.count=t.count,this.normalized=t.normalized,this.usage=t.usage,this.gpuType=t.gpuType,this._normalizationScale=t._normalizationScale,this}copyAt(t,n,i){t*=this.itemSize,i*=n.itemSize;for(let r=0,s=this.itemSize;r<s;r++)this.array[t+r]=n.array[i+r];return this}copyArray(t){return this.array.set(t),this}applyMatrix3(t){if(this.itemSize===2)for(let n=0,i=this.count;n<i;n++)Wh.fromBufferAttribute(this,n),Wh.applyMatrix3(t),this.setXY(n,Wh.x,Wh.y);else if(this.itemSize===3)for(let n=0,i=this.count;n<i;n++)Ue.fromBufferAttribute(this,n),Ue.applyMatrix3(t),this.setXYZ(n,Ue.x,Ue.y,Ue.z);return this}applyMatrix4(t){for(let n=0,i=this.count;n<i;n++)Ue.fromBufferAttribute(this,n),Ue.applyMatrix4(t),this.setXYZ(n,Ue.x,Ue.y,Ue.z);return this}applyNormalMatrix(t){for(let n=0,i=this.count;n<i;n++)Ue.fromBufferAttribute(this,n),Ue.applyNormalMatrix(t),this.setXYZ(n,Ue.x,Ue.y,Ue.z);return this}transformDirection(t){for(let n=0,i=this.count;n<i;n++)Ue.fromBufferAttribute(this,n),Ue.transformDirection(t),this.setXYZ(n,Ue.x,Ue.y,Ue.z);return this}set(t,n=0){return this.array.set(t,n),this}getComponent(t,n){let i=this.array[t*this.itemSize+n];return this.normalized&&(i=this._denormalize(i)),i}setComponent(t,n,i){return this.normalized&&(i=this._normalize(i)),this.array[t*this.itemSize+n]=i,this}getX(t){let n=this.array[t*this.itemSize];return this.normalized&&(n=this._denormalize(n)),n}setX(t,n){return this.normalized&&(n=this._normalize(n)),this.array[t*this.itemSize]=n,this}getY(t){let n=this.array[t*this.itemSize+1];return this.normalized&&(n=this._denormalize(n)),n}setY(t,n){return this.normalized&&(n=this._normalize(n)),this.array[t*this.itemSize+1]=n,this}getZ(t){let n=this.array[t*this.itemSize+2];return this.normalized&&(n=this._denormalize(n)),n}setZ(t,n){return this.normalized&&(n=this._normalize(n)),this.array[t*this.itemSize+2]=n,this}getW(t){let n=this.array[t*this.itemSize+3];return this.normalized&&(n=this._denormalize(n)),n}setW(t,n){return this.normalized&&(n=this._normalize(n)),this.array[t*this.itemSize+3]=n,this}setXY(t,n,i){return t*=this.itemSize,this.normalized&&(n=this._normalize(n),i=this._normalize(i)),this.array[t+0]=n,this.array[t+1]=i,this}setXYZ(t,n,i,r){return t*=this.itemSize,this.normalized&&(n=this._normalize(n),i=this._normalize(i),r=this._normalize(r)),this.array[t+0]=n,this.array[t+1]=i,this.array[t+2]=r,this}setXYZW(t,n,i,r,s){return t*=this.itemSize,this.normalized&&(n=this._normalize(n),i=this._normalize(i),r=this._normalize(r),s=this._normalize(s)),this.array[t+0]=n,this.array[t+1]=i,this.array[t+2]=r,this.array[t+3]=s,this}onUpload(t){return this.onUploadCallback=t,this}clone(){return new this.constructor(this.array,this.itemSize).copy(this)}toJSON(){let t={itemSize:this.itemSize,type:this.array.constructor.name,array:Array.from(this.array),normalized:this.normalized};return t.name=this.name,t.usage=this.usage,t.gpuType=this.gpuType,t}dispose(){this.dispatchEvent({type:"dispose"})}_denormalize(t){let n=this._normalizationScale;return n!==void 0?Math.max(t/n,-1):bv(t,this.array)}_normalize(t){let n=this._normalizationScale;return n!==void 0?Math.round(t*n):Mv(t,this.array)}};var jc=class extends Fi{constructor(t,n,i){super(new Uint16Array(t),n,i)}};var Zc=class extends Fi{constructor(t,n,i){super(new Uint32Array(t),n,i)}};var Me=class extends Fi{constructor(t,n,i){super(new Float32Array(t),n,i)}},a8=new Tn,Oc=new z,Ix=new z,xi=class{constructor(t=new z,n=-1){this.isSphere=!0,this.center=t,this.radius=n}set(t,n){return this.center.copy(t),this.radius=n,this}setFromPoints(t,n){let i=this.center;n!==void 0?i.copy(n):a8.setFromPoints(t).getCenter(i);let r=0;for(let s=0,o=t.length;s<o;s++)r=Math.max(r,i.distanceToSquared(t[s]));return this.radius=Math.sqrt(r),this}copy(t){return this.center.copy(t.center),this.radius=t.radius,this}isEmpty(){return this.radius<0}makeEmpty(){return this.center.set(0,0,0),this.radius=-1,this}containsPoint(t){return this.radius>=0&&t.distanceToSquared(this.center)<=this.radius*this.radius}distanceToPoint(t){return t.distanceTo(this.center)-this.radius}intersectsSphere(t){if(this.isEmpty()||t.isEmpty())return!1;let n=this.radius+t.radius;return t.center.distanceToSquared(this.center)<=n*n}intersectsBox(t){return t.intersectsSphere(this)}intersectsPlane(t){return Math.abs(t.distanceToPoint(this.center))<=this.radius}clampPoint(t,n){let i=this.center.distanceToSquared(t);return n.copy(t),i>this.radius*this.radius&&(n.sub(this.center).normalize(),n.multiplyScalar(this.radius).add(this.center)),n}getBoundingBox(t){return this.isEmpty()?(t.makeEmpty(),t):(t.set(this.center,this.center),t.expandByScalar(this.radius),t)}applyMatrix4(t){return this.center.applyMatrix4(t),this.radius=this.radius*t.getMaxScaleOnAxis(),this}translate(t){return this.center.add(t),this}expandByPoint(t){if(this.isEmpty())return this.center.copy(t),this.radius=0,this;Oc.subVectors(t,this.center);let n=Oc.lengthSq();if(n>this.radius*this.radius){let i=Math.sqrt(n),r=(i-this.radius)*.5;this.center.addScaledVector(Oc,r/i),this.radius+=r}return this}union(t){return t.isEmpty()?this:this.isEmpty()?(this.copy(t),this):(this.center.equals(t.center)===!0?this.radius=Math.max(this.radius,t.radius):(Ix.subVectors(t.center,this.center).setLength(t.radius),this.expandByPoint(Oc.copy(t.center).add(Ix)),this.expandByPoint(Oc.copy(t.center).sub(Ix))),this)}equals(t){return t.center.equals(this.center)&&t.radius===this.radius}clone(){return new this.constructor().copy(this)}toJSON(){return{radius:this.radius,center:this.center.toArray()}}fromJSON(t){return this.radius=t.radius,this.center.fromArray(t.center),this}},l8=0,gi=new _e,Lx=new _i,Ga=new z,jn=new Tn,Uc=new Tn,lr=new z,$h=new z,Xh=new z,Qe=class e extends ki{constructor(){super(),this.isBufferGeometry=!0,Object.defineProperty(this,"id",{value:l8++}),this.uuid=Ns(),this.name="",this.type="BufferGeometry",this.index=null,this.indirect=null,this.indirectOffset=0,this.attributes={},this.morphAttributes={},this.morphTargetsRelative=!1,this.groups=[],this.boundingBox=null,this.boundingSphere=null,this.drawRange={start:0,count:1/0},this.userData={},this._transformed=!1}getIndex(){return this.index}setIndex(t){return Array.isArray(t)?this.index=new(I6(t)?Zc:jc)(t,1):this.index=t,this}setIndirect(t,n=0){return this.indirect=t,this.indirectOffset=n,this}getIndirect(){return this.indirect}getAttribute(t){return this.attributes[t]}setAttribute(t,n){return this.attributes[t]=n,this}deleteAttribute(t){return delete this.attributes[t],this}hasAttribute(t){return this.attributes[t]!==void 0}addGroup(t,n,i=0){this.groups.push({start:t,count:n,materialIndex:i})}clearGroups(){this.groups=[]}setDrawRange(t,n){this.drawRange.start=t,this.drawRange.count=n}applyMatrix4(t){let n=this.attributes.position;n!==void 0&&(n.applyMatrix4(t),n.needsUpdate=!0);let i=this.attributes.normal;if(i!==void 0){let s=new Ht().getNormalMatrix(t);i.applyNormalMatrix(s),i.needsUpdate=!0}let r=this.attributes.tangent;return r!==void 0&&(r.transformDirection(t),r.needsUpdate=!0),this.boundingBox!==null&&this.computeBoundingBox(),this.boundingSphere!==null&&this.computeBoundingSphere(),this._transformed=!0,this}applyQuaternion(t){return gi.makeRotationFromQuaternion(t),this.applyMatrix4(gi),this}rotateX(t){return gi.makeRotationX(t),this.applyMatrix4(gi),this}rotateY(t){return gi.makeRotationY(t),this.applyMatrix4(gi),this}rotateZ(t){return gi.makeRotationZ(t),this.applyMatrix4(gi),this}translate(t,n,i){return gi.makeTranslation(t,n,i),this.applyMatrix4(gi),this}scale(t,n,i){return gi.makeScale(t,n,i),this.applyMatrix4(gi),this}lookAt(t){return Lx.lookAt(t),Lx.updateMatrix(),this.applyMatrix4(Lx.matrix),this}center(){return this.computeBoundingBox(),this.boundingBox.getCenter(Ga).negate(),this.translate(Ga.x,Ga.y,Ga.z),this}setFromPoints(t){let n=this.getAttribute("position");if(n===void 0){let i=[];for(let r=0,s=t.length;r<s;r++){let o=t[r];i.push(o.x,o.y,o.z||0)}this.setAttribute("position",new Me(i,3))}else{let i=Math.min(t.length,n.count);for(let r=0;r<i;r++){let s=t[r];n.setXYZ(r,s.x,s.y,s.z||0)}t.length>n.count&&Ft("BufferGeometry: Buffer size too small for points data. Use .dispose() and create a new geometry."),n.needsUpdate=!0}return this}computeBoundingBox(){this.boundingBox===null&&(this.boundingBox=new Tn);let t=this.attributes.position,n=this.morphAttributes.position;if(t&&t.isGLBufferAttribute){Bt("BufferGeometry.computeBoundingBox(): GLBufferAttribute requires a manual bounding box.",this),this.boundingBox.set(new z(-1/0,-1/0,-1/0),new z(1/0,1/0,1/0));return}if(t!==void 0){if(this.boundingBox.setFromBufferAttribute(t),n)for(let i=0,r=n.length;i<r;i++){let s=n[i];jn.setFromBufferAttribute(s),this.morphTargetsRelative?($h.addVectors(this.boundingBox.min,jn.min),Xh.addVectors(this.boundingBox.max,jn.max),this.boundingBox.expandByPoint($h),this.boundingBox.expandByPoint(Xh)):(this.boundingBox.expandByPoint(jn.min),this.boundingBox.expandByPoint(jn.max))}}else this.boundingBox.makeEmpty();(isNaN(this.boundingBox.min.x)||isNaN(this.boundingBox.min.y)||isNaN(this.boundingBox.min.z))&&Bt('BufferGeometry.computeBoundingBox(): Computed min/max have NaN values. The "position" attribute is likely to have NaN values.',this)}computeBoundingSphere(){this.boundingSphere===null&&(this.boundingSphere=new xi);let t=this.attributes.position,n=this.morphAttributes.position;if(t&&t.isGLBufferAttribute){Bt("BufferGeometry.computeBoundingSphere(): GLBufferAttribute requires a manual bounding sphere.",this),this.boundingSphere.set(new z,1/0);return}if(t){let i=this.boundingSphere.center;if(jn.setFromBufferAttribute(t),n)for(let s=0,o=n.length;s<o;s++){let a=n[s];Uc.setFromBufferAttribute(a),this.morphTargetsRelative?($h.addVectors(jn.min,Uc.min),Xh.addVectors(jn.max,Uc.max),jn.expandByPoint($h),jn.expandByPoint(Xh)):(jn.expandByPoint(Uc.min),jn.expandByPoint(Uc.max))}jn.getCenter(i);let r=0;for(let s=0,o=t.count;s<o;s++)lr.fromBufferAttribute(t,s),r=Math.max(r,i.distanceToSquared(lr));if(n)for(let s=0,o=n.length;s<o;s++){let a=n[s],l=this.morphTargetsRelative;for(let c=0,u=a.count;c<u;c++)lr.fromBufferAttribute(a,c),l&&(Ga.fromBufferAttribute(t,c),lr.add(Ga)),r=Math.max(r,i.distanceToSquared(lr))}this.boundingSphere.radius=Math.sqrt(r),isNaN(this.boundingSphere.radius)&&Bt('BufferGeometry.computeBoundingSphere(): Computed radius is NaN. The "position" attribute is likely to have NaN values.',this)}}computeTangents(){let t=this.index,n=this.attributes;if(t===null||n.position===void 0||n.normal===void 0||n.uv===void 0){Bt("BufferGeometry: .computeTangents() failed. Missing required attributes (index, position, normal or uv)");return}let i=n.position,r=n.normal,s=n.uv,o=this.getAttribute("tangent");(o===void 0||o.count!==i.count)&&(o=new Fi(new Float32Array(4*i.count),4),this.setAttribute("tangent",o));let a=[],l=[],c=new Uint8Array(i.count);for(let R=0;R<i.count;R++)a[R]=new z,l[R]=new z;let u=new z,h=new z,f=new z,d=new zt,p=new zt,y=new zt,m=new z,g=new z;function v(R,A,C){c[R]=c[A]=c[C]=1,u.fromBufferAttribute(i,R),h.fromBufferAttribute(i,A),f.fromBufferAttribute(i,C),d.fromBufferAttribute(s,R),p.fromBufferAttribute(s,A),y.fromBufferAttribute(s,C),h.sub(u),f.sub(u),p.sub(d),y.sub(d);let I=1/(p.x*y.y-y.x*p.y);isFinite(I)&&(m.copy(h).multiplyScalar(y.y).addScaledVector(f,-p.y).multiplyScalar(I),g.copy(f).multiplyScalar(p.x).addScaledVector(h,-y.x).multiplyScalar(I),a[R].add(m),a[A].add(m),a[C].add(m),l[R].add(g),l[A].add(g),l[C].add(g))}let S=this.groups;S.length===0&&(S=[{start:0,count:t.count}]);for(let R=0,A=S.length;R<A;++R){let C=S[R],I=C.start,N=C.count;for(let D=I,P=Math.min(t.count,I+N);D<P;D+=3)v(t.getX(D+0),t.getX(D+1),t.getX(D+2))}let _=new z,M=new z,b=new z,x=new z;function w(R){b.fromBufferAttribute(r,R),x.copy(b);let A=a[R];_.copy(A),_.sub(b.multiplyScalar(b.dot(A))).normalize(),_.lengthSq()===0&&(Math.abs(x.x)<.9?_.set(1,0,0):_.set(0,1,0),_.crossVectors(x,_).normalize()),M.crossVectors(x,A);let I=M.dot(l[R])<0?-1:1;o.setXYZW(R,_.x,_.y,_.z,I)}for(let R=0,A=i.count;R<A;++R)c[R]&&w(R);this._transformed=!0}computeVertexNormals(){let t=this.index,n=this.getAttribute("position");if(n!==void 0){let i=this.getAttribute("normal");if(i===void 0||i.count!==n.count)i=new Fi(new Float32Array(n.count*3),3),this.setAttribute("normal",i);else for(let f=0,d=i.count;f<d;f++)i.setXYZ(f,0,0,0);let r=new z,s=new z,o=new z,a=new z,l=new z,c=new z,u=new z,h=new z;if(t)for(let f=0,d=t.count;f<d;f+=3){let p=t.getX(f+0),y=t.getX(f+1),m=t.getX(f+2);r.fromBufferAttribute(n,p),s.fromBufferAttribute(n,y),o.fromBufferAttribute(n,m),u.subVectors(o,s),h.subVectors(r,s),u.cross(h),a.fromBufferAttribute(i,p),l.fromBufferAttribute(i,y),c.fromBufferAttribute(i,m),a.add(u),l.add(u),c.add(u),i.setXYZ(p,a.x,a.y,a.z),i.setXYZ(y,l.x,l.y,l.z),i.setXYZ(m,c.x,c.y,c.z)}else for(let f=0,d=n.count;f<d;f+=3)r.fromBufferAttribute(n,f+0),s.fromBufferAttribute(n,f+1),o.fromBufferAttribute(n,f+2),u.subVectors(o,s),h.subVectors(r,s),u.cross(h),i.setXYZ(f+0,u.x,u.y,u.z),i.setXYZ(f+1,u.x,u.y,u.z),i.setXYZ(f+2,u.x,u.y,u.z);this.normalizeNormals(),i.needsUpdate=!0}}normalizeNormals(){let t=this.attributes.normal;for(let n=0,i=t.count;n<i;n++)lr.fromBufferAttribute(t,n),lr.normalize(),t.setXYZ(n,lr.x,lr.y,lr.z)}toNonIndexed(){function t(a,l){let c=a.array,u=a.itemSize,h=a.normalized,f=new c.constructor(l.length*u),d=0,p=0;for(let y=0,m=l.length;y<m;y++){a.isInterleavedBufferAttribute?d=l[y]*a.data.stride+a.offset:d=l[y]*u;for(let g=0;g<u;g++)f[p++]=c[d++]}return new Fi(f,u,h)}if(this.index===null)return Ft("BufferGeometry.toNonIndexed(): BufferGeometry is already non-indexed."),this;let n=new e,i=this.index.array,r=this.attributes;for(let a in r){let l=r[a],c=t(l,i);n.setAttribute(a,c)}let s=this.morphAttributes;for(let a in s){let l=[],c=s[a];for(let u=0,h=c.length;u<h;u++){let f=c[u],d=t(f,i);l.push(d)}n.morphAttributes[a]=l}n.morphTargetsRelative=this.morphTargetsRelative;let o=this.groups;for(let a=0,l=o.length;a<l;a++){let c=o[a];n.addGroup(c.start,c.count,c.materialIndex)}return n}toJSON(){let t={metadata:{version:4.7,type:"BufferGeometry",generator:"BufferGeometry.toJSON"}};if(t.uuid=this.uuid,t.type=this.parameters!==void 0&&this._transformed===!0?"BufferGeometry":this.type,t.name=this.name,Object.keys(this.userData).length>0&&(t.userData=this.userData),this.parameters!==void 0&&this._transformed!==!0){let l=this.parameters;for(let c in l)l[c]!==void 0&&(t[c]=l[c]);return t}t.data={attributes:{}};let n=this.index;n!==null&&(t.data.index={type:n.array.constructor.name,array:Array.prototype.slice.call(n.array)});let i=this.attributes;for(let l in i){let c=i[l];t.data.attributes[l]=c.toJSON(t.data)}let r={},s=!1;for(let l in this.morphAttributes){let c=this.morphAttributes[l],u=[];for(let h=0,f=c.length;h<f;h++){let d=c[h];u.push(d.toJSON(t.data))}u.length>0&&(r[l]=u,s=!0)}s&&(t.data.morphAttributes=r,t.data.morphTargetsRelative=this.morphTargetsRelative);let o=this.groups;o.length>0&&(t.data.groups=JSON.parse(JSON.stringify(o)));let a=this.boundingSphere;return a!==null&&(t.data.boundingSphere=a.toJSON()),t}clone(){return new this.constructor().copy(this)}copy(t){this.index=null,this.attributes={},this.morphAttributes={},this.groups=[],this.boundingBox=null,this.boundingSphere=null;let n={};this.name=t.name;let i=t.index;i!==null&&this.setIndex(i.clone());let r=t.attributes;for(let c in r){let u=r[c];this.setAttribute(c,u.clone(n))}let s=t.morphAttributes;for(let c in s){let u=[],h=s[c];for(let f=0,d=h.length;f<d;f++)u.push(h[f].clone(n));this.morphAttributes[c]=u}this.morphTargetsRelative=t.morphTargetsRelative;let o=t.groups;for(let c=0,u=o.length;c<u;c++){let h=o[c];this.addGroup(h.start,h.count,h.materialIndex)}let a=t.boundingBox;a!==null&&(this.boundingBox=a.clone());let l=t.boundingSphere;return l!==null&&(this.boundingSphere=l.clone()),this.drawRange.start=t.drawRange.start,this.drawRange.count=t.drawRange.count,this.userData=t.userData,this._transformed=t._transformed,this}dispose(){this.dispatchEvent({type:"dispose"})}},Rd=class{constructor(t,n){this.isInterleavedBuffer=!0,this.array=t,this.stride=n,this.count=t!==void 0?t.length/n:0,this.usage=_v,this.updateRanges=[],this.version=0,this.uuid=Ns()}onUploadCallback(){}set needsUpdate(t){t===!0&&this.version++}setUsage(t){return this.usage=t,this}addUpdateRange(t,n){this.updateRanges.push({start:t,count:n})}clearUpdateRanges(){this.updateRanges.length=0}copy(t){return this.array=new t.array.constructor(t.array),this.count=t.count,this.stride=t.stride,this.usage=t.usage,this}copyAt(t,n,i){t*=this.stride,i*=n.stride;for(let r=0,s=this.stride;r<s;r++)this.array[t+r]=n.array[i+r];return this}set(t,n=0){return this.array.set(t,n),this}clone(t){t.arrayBuffers===void 0&&(t.arrayBuffers={});let n=o3(this.array);t.arrayBuffers[n]===void 0&&(t.arrayBuffers[n]=this.array.slice(0).buffer);let i=new this.array.constructor(t.arrayBuffers[n]),r=new this.constructor(i,this.stride);return r.setUsage(this.usage),r}onUpload(t){return this.onUploadCallback=t,this}toJSON(t){t.arrayBuffers===void 0&&(t.arrayBuffers={});let n=o3(this.array);t.arrayBuffers[n]===void 0&&(t.arrayBuffers[n]=Array.from(new Uint32Array(this.array.slice(0).buffer)));let i={uuid:this.uuid,buffer:n,type:this.array.constructor.name,stride:this.stride};return i.usage=this.usage,i}};function o3(e){return e.buffer._uuid===void 0&&(e.buffer._uuid=Ns()),e.byteOffset===0&&e.byteLength===e.buffer.byteLength?e.buffer._uuid:e.buffer._uuid+":"+e.byteOffset+":"+e.byteLength}var wn=new z,Bi=class e{constructor(t,n,i,r=!1){this.isInterleavedBufferAttribute=!0,this.name="",this.data=t,this.itemSize=n,this.offset=i,this.normalized=r,this._normalizationScale=t!==void 0?Dp(t.array):void 0}get count(){return this.data.count}get array(){return this.data.array}set needsUpdate(t){this.data.needsUpdate=t}applyMatrix4(t){for(let n=0,i=this.data.count;n<i;n++)wn.fromBufferAttribute(this,n),wn.applyMatrix4(t),this.setXYZ(n,wn.x,wn.y,wn.z);return this}applyNormalMatrix(t){for(let n=0,i=this.count;n<i;n++)wn.fromBufferAttribute(this,n),wn.applyNormalMatrix(t),this.setXYZ(n,wn.x,wn.y,wn.z);return this}transformDirection(t){for(let n=0,i=this.count;n<i;n++)wn.fromBufferAttribute(this,n),wn.transformDirection(t),this.setXYZ(n,wn.x,wn.y,wn.z);return this}getComponent(t,n){let i=this.array[t*this.data.stride+this.offset+n];return this.normalized&&(i=this._denormalize(i)),i}setComponent(t,n,i){return this.normalized&&(i=this._normalize(i)),this.data.array[t*this.data.stride+this.offset+n]=i,this}setX(t,n){return this.normalized&&(n=this._normalize(n)),this.data.array[t*this.data.stride+this.offset]=n,this}setY(t,n){return this.normalized&&(n=this._normalize(n)),this.data.array[t*this.data.stride+this.offset+1]=n,this}setZ(t,n){return this.normalized&&(n=this._normalize(n)),this.data.array[t*this.data.stride+this.offset+2]=n,this}setW(t,n){return this.normalized&&(n=this._normalize(n)),this.data.array[t*this.data.stride+this.offset+3]=n,this}getX(t){let n=this.data.array[t*this.data.stride+this.offset];return this.normalized&&(n=this._denormalize(n)),n}getY(t){let n=this.data.array[t*this.data.stride+this.offset+1];return this.normalized&&(n=this._denormalize(n)),n}getZ(t){let n=this.data.array[t*this.data.stride+this.offset+2];return this.normalized&&(n=this._denormalize(n)),n}getW(t){let n=this.data.array[t*this.data.stride+this.offset+3];return this.normalized&&(n=this._denormalize(n)),n}setXY(t,n,i){return t=t*this.data.stride+this.offset,this.normalized&&(n=this._normalize(n),i=this._normalize(i)),this.data.array[t+0]=n,this.data.array[t+1]=i,this}setXYZ(t,n,i,r){return t=t*this.data.stride+this.offset,this.normalized&&(n=this._normalize(n),i=this._normalize(i),r=this._normalize(r)),this.data.array[t+0]=n,this.data.array[t+1]=i,this.data.array[t+2]=r,this}setXYZW(t,n,i,r,s){return t=t*this.data.stride+this.offset,this.normalized&&(n=this._normalize(n),i=this._normalize(i),r=this._normalize(r),s=this._normalize(s)),this.data.array[t+0]=n,this.data.array[t+1]=i,this.data.array[t+2]=r,this.data.array[t+3]=s,this}clone(t){if(t===void 0){Wc("InterleavedBufferAttribute.clone(): Cloning an interleaved buffer attribute will de-interleave buffer data.");let n=[];for(let i=0;i<this.count;i++){let r=i*this.data.stride+this.offset;for(let s=0;s<this.itemSize;s++)n.push(this.data.array[r+s])}return new Fi(new this.array.constructor(n),this.itemSize,this.normalized)}else return t.interleavedBuffers===void 0&&(t.interleavedBuffers={}),t.interleavedBuffers[this.data.uuid]===void 0&&(t.interleavedBuffers[this.data.uuid]=this.data.clone(t)),new e(t.interleavedBuffers[this.data.uuid],this.itemSize,this.offset,this.normalized)}toJSON(t){if(t===void 0){Wc("InterleavedBufferAttribute.toJSON(): Serializing an interleaved buffer attribute will de-interleave buffer data.");let n=[];for(let i=0;i<this.count;i++){let r=i*this.data.stride+this.offset;for(let s=0;s<this.itemSize;s++)n.push(this.data.array[r+s])}return{itemSize:this.itemSize,type:this.array.constructor.name,array:n,normalized:this.normalized}}else return t.interleavedBuffers===void 0&&(t.interleavedBuffers={}),t.interleavedBuffers[this.data.uuid]===void 0&&(t.interleavedBuffers[this.data.uuid]=this.data.toJSON(t)),{isInterleavedBufferAttribute:!0,itemSize:this.itemSize,data:this.data.uuid,offset:this.offset,normalized:this.normalized}}_denormalize(t){let n=this._normalizationScale;return n!==void 0?Math.max(t/n,-1):bv(t,this.data.array)}_normalize(t){let n=this._normalizationScale;return n!==void 0?Math.round(t*n):Mv(t,this.data.array)}},Nx=new z,c8=new z,u8=new Ht,Kn=class{constructor(t=new z(1,0,0),n=0){this.isPlane=!0,this.normal=t,this.constant=n}set(t,n){return this.normal.copy(t),this.constant=n,this}setComponents(t,n,i,r){return this.normal.set(t,n,i),this.constant=r,this}setFromNormalAndCoplanarPoint(t,n){return this.normal.copy(t),this.constant=-n.dot(this.normal),this}setFromCoplanarPoints(t,n,i){let r=Nx.subVectors(i,n).cross(c8.subVectors(t,n)).normalize();return this.setFromNormalAndCoplanarPoint(r,t),this}copy(t){return this.normal.copy(t.normal),this.constant=t.constant,this}normalize(){let t=1/this.normal.length();return this.normal.multiplyScalar(t),this.constant*=t,this}negate(){return this.constant*=-1,this.normal.negate(),this}distanceToPoint(t){return this.normal.dot(t)+this.constant}distanceToSphere(t){return this.distanceToPoint(t.center)-t.radius}projectPoint(t,n){return n.copy(t).addScaledVector(this.normal,-this.distanceToPoint(t))}intersectLine(t,n,i=!0){let r=t.delta(Nx),s=this.normal.dot(r);if(s===0)return this.distanceToPoint(t.start)===0?n.copy(t.start):null;let o=-(t.start.dot(this.normal)+this.constant)/s;return i===!0&&(o<0||o>1)?null:n.copy(t.start).addScaledVector(r,o)}intersectsLine(t){let n=this.distanceToPoint(t.start),i=this.distanceToPoint(t.end);return n<0&&i>0||i<0&&n>0}intersectsBox(t){return t.intersectsPlane(this)}intersectsSphere(t){return t.intersectsPlane(this)}coplanarPoint(t){return t.copy(this.normal).multiplyScalar(-this.constant)}applyMatrix4(t,n){let i=n||u8.getNormalMatrix(t),r=this.coplanarPoint(Nx).applyMatrix4(t),s=this.normal.applyMatrix3(i).normalize();return this.constant=-r.dot(s),this}translate(t){return this.constant-=t.dot(this.normal),this}equals(t){return t.normal.equals(this.normal)&&t.constant===this.constant}clone(){return new this.constructor().copy(this)}toJSON(){return{normal:this.normal.toArray(),constant:this.constant}}fromJSON(t){return this.normal.fromArray(t.normal),this.constant=t.constant,this}},f8=0,qr=class extends ki{constructor(){super(),this.isMaterial=!0,Object.defineProperty(this,"id",{value:f8++}),this.uuid=Ns(),this.name="",this.type="Material",this.blending=ol,this.side=Ps,this.vertexColors=!1,this.opacity=1,this.transparent=!1,this.alphaHash=!1,this.blendSrc=jx,this.blendDst=Zx,this.blendEquation=Ro,this.blendSrcAlpha=null,this.blendDstAlpha=null,this.blendEquationAlpha=null,this.blendColor=new jt(0,0,0),this.blendAlpha=0,this.depthFunc=ja,this.depthTest=!0,this.depthWrite=!0,this.stencilWriteMask=255,this.stencilFunc=Q3,this.stencilRef=0,this.stencilFuncMask=255,this.stencilFail=gd,this.stencilZFail=gd,this.stencilZPass=gd,this.stencilWrite=!1,this.clippingPlanes=null,this.clipIntersection=!1,this.clipShadows=!1,this.shadowSide=null,this.colorWrite=!0,this.precision=null,this.polygonOffset=!1,this.polygonOffsetFactor=0,this.polygonOffsetUnits=0,this.dithering=!1,this.alphaToCoverage=!1,this.premultipliedAlpha=!1,this.forceSinglePass=!1,this.allowOverride=!0,this.visible=!0,this.toneMapped=!0,this.userData={},this.version=0,this._alphaTest=0}get alphaTest(){return this._alphaTest}set alphaTest(t){this._alphaTest>0!=t>0&&this.version++,this._alphaTest=t}onBeforeRender(){}onBeforeCompile(){}customProgramCacheKey(){return this.onBeforeCompile.toString()}setValues(t){if(t!==void 0)for(let n in t){let i=t[n];if(i===void 0){Ft(`Material: parameter '${n}' has value of undefined.`);continue}let r=this[n];if(r===void 0){Ft(`Material: '${n}' is not a property of THREE.${this.type}.`);continue}r&&r.isColor?r.set(i):r&&r.isVector2&&i&&i.isVector2||r&&r.isEuler&&i&&i.isEuler||r&&r.isVector3&&i&&i.isVector3?r.copy(i):this[n]=i}}toJSON(t){let n=t===void 0||typeof t=="string";n&&(t={textures:{},images:{}});let i={metadata:{version:4.7,type:"Material",generator:"Material.toJSON"}};i.uuid=this.uuid,i.type=this.type,i.blending=this.blending,i.side=this.side,i.shadowSide=this.shadowSide,i.vertexColors=this.vertexColors,i.opacity=this.opacity,i.transparent=this.transparent,i.blendSrc=this.blendSrc,i.blendDst=this.blendDst,i.blendEquation=this.blendEquation,i.blendSrcAlpha=this.blendSrcAlpha,i.blendDstAlpha=this.blendDstAlpha,i.blendEquationAlpha=this.blendEquationAlpha,i.blendColor=this.blendColor.getHex(),i.blendAlpha=this.blendAlpha,i.depthFunc=this.depthFunc,i.depthTest=this.depthTest,i.depthWrite=this.depthWrite,i.colorWrite=this.colorWrite,i.clipIntersection=this.clipIntersection,i.clipShadows=this.clipShadows,i.stencilWriteMask=this.stencilWriteMask,i.stencilFunc=this.stencilFunc,i.stencilRef=this.stencilRef,i.stencilFuncMask=this.stencilFuncMask,i.stencilFail=this.stencilFail,i.stencilZFail=this.stencilZFail,i.stencilZPass=this.stencilZPass,i.stencilWrite=this.stencilWrite,i.polygonOffset=this.polygonOffset,i.polygonOffsetFactor=this.polygonOffsetFactor,i.polygonOffsetUnits=this.polygonOffsetUnits,i.dithering=this.dithering,i.alphaTest=this.alphaTest,i.alphaHash=this.alphaHash,i.alphaToCoverage=this.alphaToCoverage,i.premultipliedAlpha=this.premultipliedAlpha,i.forceSinglePass=this.forceSinglePass,i.allowOverride=this.allowOverride,i.visible=this.visible,i.toneMapped=this.toneMapped,i.name=this.name,this.color&&this.color.isColor&&(i.color=this.color.getHex()),this.roughness!==void 0&&(i.roughness=this.roughness),this.metalness!==void 0&&(i.metalness=this.metalness),this.sheen!==void 0&&(i.sheen=this.sheen),this.sheenColor&&this.sheenColor.isColor&&(i.sheenColor=this.sheenColor.getHex()),this.sheenRoughness!==void 0&&(i.sheenRoughness=this.sheenRoughness),this.emissive&&this.emissive.isColor&&(i.emissive=this.emissive.getHex()),this.emissiveIntensity!==void 0&&(i.emissiveIntensity=this.emissiveIntensity),this.specular&&this.specular.isColor&&(i.specular=this.specular.getHex()),this.specularIntensity!==void 0&&(i.specularIntensity=this.specularIntensity),this.specularColor&&this.specularColor.isColor&&(i.specularColor=this.specularColor.getHex()),this.shininess!==void 0&&(i.shininess=this.shininess),this.clearcoat!==void 0&&(i.clearcoat=this.clearcoat),this.clearcoatRoughness!==void 0&&(i.clearcoatRoughness=this.clearcoatRoughness),this.diffuseRoughness!==void 0&&(i.diffuseRoughness=this.diffuseRoughness),this.diffuseRoughnessMap&&this.diffuseRoughnessMap.isTexture&&(i.diffuseRoughnessMap=this.diffuseRoughnessMap.toJSON(t).uuid),this.clearcoatMap&&this.clearcoatMap.isTexture&&(i.clearcoatMap=this.clearcoatMap.toJSON(t).uuid),this.clearcoatRoughnessMap&&this.clearcoatRoughnessMap.isTexture&&(i.clearcoatRoughnessMap=this.clearcoatRoughnessMap.toJSON(t).uuid),this.clearcoatNormalMap&&this.clearcoatNormalMap.isTexture&&(i.clearcoatNormalMap=this.clearcoatNormalMap.toJSON(t).uuid,i.clearcoatNormalScale=this.clearcoatNormalScale.toArray()),this.sheenColorMap&&this.sheenColorMap.isTexture&&(i.sheenColorMap=this.sheenColorMap.toJSON(t).uuid),this.sheenRoughnessMap&&this.sheenRoughnessMap.isTexture&&(i.sheenRoughnessMap=this.sheenRoughnessMap.toJSON(t).uuid),this.dispersion!==void 0&&(i.dispersion=this.dispersion),this.retroreflectivity!==void 0&&(i.retroreflectivity=this.retroreflectivity),this.iridescence!==void 0&&(i.iridescence=this.iridescence),this.iridescenceIOR!==void 0&&(i.iridescenceIOR=this.iridescenceIOR),this.iridescenceThicknessMinimum!==void 0&&(i.iridescenceThicknessMinimum=this.iridescenceThicknessMinimum),this.iridescenceThicknessMaximum!==void 0&&(i.iridescenceThicknessMaximum=this.iridescenceThicknessMaximum),this.iridescenceMap&&this.iridescenceMap.isTexture&&(i.iridescenceMap=this.iridescenceMap.toJSON(t).uuid),this.iridescenceThicknessMap&&this.iridescenceThicknessMap.isTexture&&(i.iridescenceThicknessMap=this.iridescenceThicknessMap.toJSON(t).uuid),this.anisotropy!==void 0&&(i.anisotropy=this.anisotropy),this.anisotropyRotation!==void 0&&(i.anisotropyRotation=this.anisotropyRotation),this.anisotropyMap&&this.anisotropyMap.isTexture&&(i.anisotropyMap=this.anisotropyMap.toJSON(t).uuid),this.map&&this.map.isTexture&&(i.map=this.map.toJSON(t).uuid),this.matcap&&this.matcap.isTexture&&(i.matcap=this.matcap.toJSON(t).uuid),this.alphaMap&&this.alphaMap.isTexture&&(i.alphaMap=this.alphaMap.toJSON(t).uuid),this.lightMap&&this.lightMap.isTexture&&(i.lightMap=this.lightMap.toJSON(t).uuid,i.lightMapIntensity=this.lightMapIntensity),this.aoMap&&this.aoMap.isTexture&&(i.aoMap=this.aoMap.toJSON(t).uuid,i.aoMapIntensity=this.aoMapIntensity),this.bumpMap&&this.bumpMap.isTexture&&(i.bumpMap=this.bumpMap.toJSON(t).uuid,i.bumpScale=this.bumpScale),this.normalMap&&this.normalMap.isTexture&&(i.normalMap=this.normalMap.toJSON(t).uuid,i.normalMapType=this.normalMapType,i.normalScale=this.normalScale.toArray()),this.displacementMap&&this.displacementMap.isTexture&&(i.displacementMap=this.displacementMap.toJSON(t).uuid,i.displacementScale=this.displacementScale,i.displacementBias=this.displacementBias),this.roughnessMap&&this.roughnessMap.isTexture&&(i.roughnessMap=this.roughnessMap.toJSON(t).uuid),this.metalnessMap&&this.metalnessMap.isTexture&&(i.metalnessMap=this.metalnessMap.toJSON(t).uuid),this.emissiveMap&&this.emissiveMap.isTexture&&(i.emissiveMap=this.emissiveMap.toJSON(t).uuid),this.specularMap&&this.specularMap.isTexture&&(i.specularMap=this.specularMap.toJSON(t).uuid),this.specularIntensityMap&&this.specularIntensityMap.isTexture&&(i.specularIntensityMap=this.specularIntensityMap.toJSON(t).uuid),this.specularColorMap&&this.specularColorMap.isTexture&&(i.specularColorMap=this.specularColorMap.toJSON(t).uuid),this.envMap&&this.envMap.isTexture&&(i.envMap=this.envMap.toJSON(t).uuid,this.combine!==void 0&&(i.combine=this.combine)),this.envMapRotation!==void 0&&(i.envMapRotation=this.envMapRotation.toArray()),this.envMapIntensity!==void 0&&(i.envMapIntensity=this.envMapIntensity),this.reflectivity!==void 0&&(i.reflectivity=this.reflectivity),this.refractionRatio!==void 0&&(i.refractionRatio=this.refractionRatio),this.gradientMap&&this.gradientMap.isTexture&&(i.gradientMap=this.gradientMap.toJSON(t).uuid),this.transmission!==void 0&&(i.transmission=this.transmission),this.transmissionMap&&this.transmissionMap.isTexture&&(i.transmissionMap=this.transmissionMap.toJSON(t).uuid),this.thickness!==void 0&&(i.thickness=this.thickness),this.thicknessMap&&this.thicknessMap.isTexture&&(i.thicknessMap=this.thicknessMap.toJSON(t).uuid),this.attenuationDistance!==void 0&&(i.attenuationDistance=this.attenuationDistance),this.attenuationColor!==void 0&&(i.attenuationColor=this.attenuationColor.getHex()),this.size!==void 0&&(i.size=this.size),this.sizeAttenuation!==void 0&&(i.sizeAttenuation=this.sizeAttenuation),Array.isArray(this.clippingPlanes)&&this.clippingPlanes.length>0&&(i.clippingPlanes=this.clippingPlanes.map(s=>s.toJSON())),this.rotation!==void 0&&(i.rotation=this.rotation),this.depthPacking!==void 0&&(i.depthPacking=this.depthPacking),this.linewidth!==void 0&&(i.linewidth=this.linewidth),this.linecap!==void 0&&(i.linecap=this.linecap),this.linejoin!==void 0&&(i.linejoin=this.linejoin),this.dashSize!==void 0&&(i.dashSize=this.dashSize),this.gapSize!==void 0&&(i.gapSize=this.gapSize),this.scale!==void 0&&(i.scale=this.scale),this.wireframe!==void 0&&(i.wireframe=this.wireframe),this.wireframeLinewidth!==void 0&&(i.wireframeLinewidth=this.wireframeLinewidth),this.wireframeLinecap!==void 0&&(i.wireframeLinecap=this.wireframeLinecap),this.wireframeLinejoin!==void 0&&(i.wireframeLinejoin=this.wireframeLinejoin),this.flatShading!==void 0&&(i.flatShading=this.flatShading),this.fog!==void 0&&(i.fog=this.fog),Object.keys(this.userData).length>0&&(i.userData=this.userData);function r(s){let o=[];for(let a in s){let l=s[a];delete l.metadata,o.push(l)}return o}if(n){let s=r(t.textures),o=r(t.images);s.length>0&&(i.textures=s),o.length>0&&(i.images=o)}return i}fromJSON(t,n){if(t.uuid!==void 0&&(this.uuid=t.uuid),t.name!==void 0&&(this.name=t.name),t.color!==void 0&&this.color!==void 0&&this.color.setHex(t.color),t.roughness!==void 0&&(this.roughness=t.roughness),t.metalness!==void 0&&(this.metalness=t.metalness),t.sheen!==void 0&&(this.sheen=t.sheen),t.sheenColor!==void 0&&(this.sheenColor=new jt().setHex(t.sheenColor)),t.sheenRoughness!==void 0&&(this.sheenRoughness=t.sheenRoughness),t.emissive!==void 0&&this.emissive!==void 0&&this.emissive.setHex(t.emissive),t.specular!==void 0&&this.specular!==void 0&&this.specular.setHex(t.specular),t.specularIntensity!==void 0&&(this.specularIntensity=t.specularIntensity),t.specularColor!==void 0&&this.specularColor!==void 0&&this.specularColor.setHex(t.specularColor),t.shininess!==void 0&&(this.shininess=t.shininess),t.clearcoat!==void 0&&(this.clearcoat=t.clearcoat),t.clearcoatRoughness!==void 0&&(this.clearcoatRoughness=t.clearcoatRoughness),t.diffuseRoughness!==void 0&&(this.diffuseRoughness=t.diffuseRoughness),t.dispersion!==void 0&&(this.dispersion=t.dispersion),t.retroreflectivity!==void 0&&(this.retroreflectivity=t.retroreflectivity),t.iridescence!==void 0&&(this.iridescence=t.iridescence),t.iridescenceIOR!==void 0&&(this.iridescenceIOR=t.iridescenceIOR),t.iridescenceThicknessMinimum!==void 0&&(this.iridescenceThicknessMinimum=t.iridescenceThicknessMinimum),t.iridescenceThicknessMaximum!==void 0&&(this.iridescenceThicknessMaximum=t.iridescenceThicknessMaximum),t.iridescenceThicknessRange!==void 0&&(this.iridescenceThicknessMinimum=t.iridescenceThicknessRange[0],this.iridescenceThicknessMaximum=t.iridescenceThicknessRange[1]),t.transmission!==void 0&&(this.transmission=t.transmission),t.thickness!==void 0&&(this.thickness=t.thickness),t.attenuationDistance!==void 0&&(this.attenuationDistance=t.attenuationDistance===null?1/0:t.attenuationDistance),t.attenuationColor!==void 0&&this.attenuationColor!==void 0&&this.attenuationColor.setHex(t.attenuationColor),t.anisotropy!==void 0&&(this.anisotropy=t.anisotropy),t.anisotropyRotation!==void 0&&(this.anisotropyRotation=t.anisotropyRotation),t.fog!==void 0&&(this.fog=t.fog),t.flatShading!==void 0&&(this.flatShading=t.flatShading),t.blending!==void 0&&(this.blending=t.blending),t.combine!==void 0&&(this.combine=t.combine),t.side!==void 0&&(this.side=t.side),t.shadowSide!==void 0&&(this.shadowSide=t.shadowSide),t.opacity!==void 0&&(this.opacity=t.opacity),t.transparent!==void 0&&(this.transparent=t.transparent),t.alphaTest!==void 0&&(this.alphaTest=t.alphaTest),t.alphaHash!==void 0&&(this.alphaHash=t.alphaHash),t.depthFunc!==void 0&&(this.depthFunc=t.depthFunc),t.depthTest!==void 0&&(this.depthTest=t.depthTest),t.depthWrite!==void 0&&(this.depthWrite=t.depthWrite),t.colorWrite!==void 0&&(this.colorWrite=t.colorWrite),t.clippingPlanes!==void 0&&(this.clippingPlanes=t.clippingPlanes.map(i=>new Kn().fromJSON(i))),t.clipIntersection!==void 0&&(this.clipIntersection=t.clipIntersection),t.clipShadows!==void 0&&(this.clipShadows=t.clipShadows),t.depthPacking!==void 0&&(this.depthPacking=t.depthPacking),t.blendSrc!==void 0&&(this.blendSrc=t.blendSrc),t.blendDst!==void 0&&(this.blendDst=t.blendDst),t.blendEquation!==void 0&&(this.blendEquation=t.blendEquation),t.blendSrcAlpha!==void 0&&(this.blendSrcAlpha=t.blendSrcAlpha),t.blendDstAlpha!==void 0&&(this.blendDstAlpha=t.blendDstAlpha),t.blendEquationAlpha!==void 0&&(this.blendEquationAlpha=t.blendEquationAlpha),t.blendColor!==void 0&&this.blendColor!==void 0&&this.blendColor.setHex(t.blendColor),t.blendAlpha!==void 0&&(this.blendAlpha=t.blendAlpha),t.stencilWriteMask!==void 0&&(this.stencilWriteMask=t.stencilWriteMask),t.stencilFunc!==void 0&&(this.stencilFunc=t.stencilFunc),t.stencilRef!==void 0&&(this.stencilRef=t.stencilRef),t.stencilFuncMask!==void 0&&(this.stencilFuncMask=t.stencilFuncMask),t.stencilFail!==void 0&&(this.stencilFail=t.stencilFail),t.stencilZFail!==void 0&&(this.stencilZFail=t.stencilZFail),t.stencilZPass!==void 0&&(this.stencilZPass=t.stencilZPass),t.stencilWrite!==void 0&&(this.stencilWrite=t.stencilWrite),t.wireframe!==void 0&&(this.wireframe=t.wireframe),t.wireframeLinewidth!==void 0&&(this.wireframeLinewidth=t.wireframeLinewidth),t.wireframeLinecap!==void 0&&(this.wireframeLinecap=t.wireframeLinecap),t.wireframeLinejoin!==void 0&&(this.wireframeLinejoin=t.wireframeLinejoin),t.rotation!==void 0&&(this.rotation=t.rotation),t.linewidth!==void 0&&(this.linewidth=t.linewidth),t.linecap!==void 0&&(this.linecap=t.linecap),t.linejoin!==void 0&&(this.linejoin=t.linejoin),t.dashSize!==void 0&&(this.dashSize=t.dashSize),t.gapSize!==void 0&&(this.gapSize=t.gapSize),t.scale!==void 0&&(this.scale=t.scale),t.polygonOffset!==void 0&&(this.polygonOffset=t.polygonOffset),t.polygonOffsetFactor!==void 0&&(this.polygonOffsetFactor=t.polygonOffsetFactor),t.polygonOffsetUnits!==void 0&&(this.polygonOffsetUnits=t.polygonOffsetUnits),t.dithering!==void 0&&(this.dithering=t.dithering),t.alphaToCoverage!==void 0&&(this.alphaToCoverage=t.alphaToCoverage),t.premultipliedAlpha!==void 0&&(this.premultipliedAlpha=t.premultipliedAlpha),t.forceSinglePass!==void 0&&(this.forceSinglePass=t.forceSinglePass),t.allowOverride!==void 0&&(this.allowOverride=t.allowOverride),t.visible!==void 0&&(this.visible=t.visible),t.toneMapped!==void 0&&(this.toneMapped=t.toneMapped),t.userData!==void 0&&(this.userData=t.userData),t.vertexColors!==void 0&&(typeof t.vertexColors=="number"?this.vertexColors=t.vertexColors>0:this.vertexColors=t.vertexColors),t.size!==void 0&&(this.size=t.size),t.sizeAttenuation!==void 0&&(this.sizeAttenuation=t.sizeAttenuation),t.map!==void 0&&(this.map=n[t.map]||null),t.matcap!==void 0&&(this.matcap=n[t.matcap]||null),t.alphaMap!==void 0&&(this.alphaMap=n[t.alphaMap]||null),t.bumpMap!==void 0&&(this.bumpMap=n[t.bumpMap]||null),t.bumpScale!==void 0&&(this.bumpScale=t.bumpScale),t.normalMap!==void 0&&(this.normalMap=n[t.normalMap]||null),t.normalMapType!==void 0&&(this.normalMapType=t.normalMapType),t.normalScale!==void 0){let i=t.normalScale;Array.isArray(i)===!1&&(i=[i,i]),this.normalScale=new zt().fromArray(i)}return t.displacementMap!==void 0&&(this.displacementMap=n[t.displacementMap]||null),t.displacementScale!==void 0&&(this.displacementScale=t.displacementScale),t.displacementBias!==void 0&&(this.displacementBias=t.displacementBias),t.roughnessMap!==void 0&&(this.roughnessMap=n[t.roughnessMap]||null),t.metalnessMap!==void 0&&(this.metalnessMap=n[t.metalnessMap]||null),t.emissiveMap!==void 0&&(this.emissiveMap=n[t.emissiveMap]||null),t.emissiveIntensity!==void 0&&(this.emissiveIntensity=t.emissiveIntensity),t.specularMap!==void 0&&(this.specularMap=n[t.specularMap]||null),t.specularIntensityMap!==void 0&&(this.specularIntensityMap=n[t.specularIntensityMap]||null),t.specularColorMap!==void 0&&(this.specularColorMap=n[t.specularColorMap]||null),t.envMap!==void 0&&(this.envMap=n[t.envMap]||null),t.envMapRotation!==void 0&&this.envMapRotation.fromArray(t.envMapRotation),t.envMapIntensity!==void 0&&(this.envMapIntensity=t.envMapIntensity),t.reflectivity!==void 0&&(this.reflectivity=t.reflectivity),t.refractionRatio!==void 0&&(this.refractionRatio=t.refractionRatio),t.lightMap!==void 0&&(this.lightMap=n[t.lightMap]||null),t.lightMapIntensity!==void 0&&(this.lightMapIntensity=t.lightMapIntensity),t.aoMap!==void 0&&(this.aoMap=n[t.aoMap]||null),t.aoMapIntensity!==void 0&&(this.aoMapIntensity=t.aoMapIntensity),t.gradientMap!==void 0&&(this.gradientMap=n[t.gradientMap]||null),t.clearcoatMap!==void 0&&(this.clearcoatMap=n[t.clearcoatMap]||null),t.clearcoatRoughnessMap!==void 0&&(this.clearcoatRoughnessMap=n[t.clearcoatRoughnessMap]||null),t.clearcoatNormalMap!==void 0&&(this.clearcoatNormalMap=n[t.clearcoatNormalMap]||null),t.clearcoatNormalScale!==void 0&&(this.clearcoatNormalScale=new zt().fromArray(t.clearcoatNormalScale)),t.diffuseRoughnessMap!==void 0&&(this.diffuseRoughnessMap=n[t.diffuseRoughnessMap]||null),t.iridescenceMap!==void 0&&(this.iridescenceMap=n[t.iridescenceMap]||null),t.iridescenceThicknessMap!==void 0&&(this.iridescenceThicknessMap=n[t.iridescenceThicknessMap]||null),t.transmissionMap!==void 0&&(this.transmissionMap=n[t.transmissionMap]||null),t.thicknessMap!==void 0&&(this.thicknessMap=n[t.thicknessMap]||null),t.anisotropyMap!==void 0&&(this.anisotropyMap=n[t.anisotropyMap]||null),t.sheenColorMap!==void 0&&(this.sheenColorMap=n[t.sheenColorMap]||null),t.sheenRoughnessMap!==void 0&&(this.sheenRoughnessMap=n[t.sheenRoughnessMap]||null),this}clone(){return new this.constructor().copy(this)}copy(t){this.name=t.name,this.blending=t.blending,this.side=t.side,this.vertexColors=t.vertexColors,this.opacity=t.opacity,this.transparent=t.transparent,this.blendSrc=t.blendSrc,this.blendDst=t.blendDst,this.blendEquation=t.blendEquation,this.blendSrcAlpha=t.blendSrcAlpha,this.blendDstAlpha=t.blendDstAlpha,this.blendEquationAlpha=t.blendEquationAlpha,this.blendColor.copy(t.blendColor),this.blendAlpha=t.blendAlpha,this.depthFunc=t.depthFunc,this.depthTest=t.depthTest,this.depthWrite=t.depthWrite,this.stencilWriteMask=t.stencilWriteMask,this.stencilFunc=t.stencilFunc,this.stencilRef=t.stencilRef,this.stencilFuncMask=t.stencilFuncMask,this.stencilFail=t.stencilFail,this.stencilZFail=t.stencilZFail,this.stencilZPass=t.stencilZPass,this.stencilWrite=t.stencilWrite;let n=t.clippingPlanes,i=null;if(n!==null){let r=n.length;i=new Array(r);for(let s=0;s!==r;++s)i[s]=n[s].clone()}return this.clippingPlanes=i,this.clipIntersection=t.clipIntersection,this.clipShadows=t.clipShadows,this.shadowSide=t.shadowSide,this.colorWrite=t.colorWrite,this.precision=t.precision,this.polygonOffset=t.polygonOffset,this.polygonOffsetFactor=t.polygonOffsetFactor,this.polygonOffsetUnits=t.polygonOffsetUnits,this.dithering=t.dithering,this.alphaTest=t.alphaTest,this.alphaHash=t.alphaHash,this.alphaToCoverage=t.alphaToCoverage,this.premultipliedAlpha=t.premultipliedAlpha,this.forceSinglePass=t.forceSinglePass,this.allowOverride=t.allowOverride,this.visible=t.visible,this.toneMapped=t.toneMapped,this.userData=JSON.parse(JSON.stringify(t.userData)),this}dispose(){this.dispatchEvent({type:"dispose"})}set needsUpdate(t){t===!0&&this.version++}};var $r=new z,Dx=new z,qh=new z,Yh=new z,Ms=class{constructor(t=new z,n=new z(0,0,-1)){this.origin=t,this.direction=n}set(t,n){return this.origin.copy(t),this.direction.copy(n),this}copy(t){return this.origin.copy(t.origin),this.direction.copy(t.direction),this}at(t,n){return n.copy(this.origin).addScaledVector(this.direction,t)}lookAt(t){return this.direction.copy(t).sub(this.origin).normalize(),this}recast(t){return this.origin.copy(this.at(t,$r)),this}closestPointToPoint(t,n){n.subVectors(t,this.origin);let i=n.dot(this.direction);return i<0?n.copy(this.origin):n.copy(this.origin).addScaledVector(this.direction,i)}distanceToPoint(t){return Math.sqrt(this.distanceSqToPoint(t))}distanceSqToPoint(t){let n=$r.subVectors(t,this.origin).dot(this.direction);return n<0?this.origin.distanceToSquared(t):($r.copy(this.origin).addScaledVector(this.direction,n),$r.distanceToSquared(t))}distanceSqToSegment(t,n,i,r){Dx.copy(t).add(n).multiplyScalar(.5),qh.copy(n).sub(t).normalize(),Yh.copy(this.origin).sub(Dx);let s=t.distanceTo(n)*.5,o=-this.direction.dot(qh),a=Yh.dot(this.direction),l=-Yh.dot(qh),c=Yh.lengthSq(),u=Math.abs(1-o*o),h,f,d,p;if(u>0)if(h=o*l-a,f=o*a-l,p=s*u,h>=0)if(f>=-p)if(f<=p){let y=1/u;h*=y,f*=y,d=h*(h+o*f+2*a)+f*(o*h+f+2*l)+c}else f=s,h=Math.max(0,-(o*f+a)),d=-h*h+f*(f+2*l)+c;else f=-s,h=Math.max(0,-(o*f+a)),d=-h*h+f*(f+2*l)+c;else f<=-p?(h=Math.max(0,-(-o*s+a)),f=h>0?-s:Math.min(Math.max(-s,-l),s),d=-h*h+f*(f+2*l)+c):f<=p?(h=0,f=Math.min(Math.max(-s,-l),s),d=f*(f+2*l)+c):(h=Math.max(0,-(o*s+a)),f=h>0?s:Math.min(Math.max(-s,-l),s),d=-h*h+f*(f+2*l)+c);else f=o>0?-s:s,h=Math.max(0,-(o*f+a)),d=-h*h+f*(f+2*l)+c;return i&&i.copy(this.origin).addScaledVector(this.direction,h),r&&r.copy(Dx).addScaledVector(qh,f),d}intersectSphere(t,n){if(t.radius<0)return null;$r.subVectors(t.center,this.origin);let i=$r.dot(this.direction),r=$r.dot($r)-i*i,s=t.radius*t.radius;if(r>s)return null;let o=Math.sqrt(s-r),a=i-o,l=i+o;return l<0?null:a<0?this.at(l,n):this.at(a,n)}intersectsSphere(t){return t.radius<0?!1:this.distanceSqToPoint(t.center)<=t.radius*t.radius}distanceToPlane(t){let n=t.normal.dot(this.direction);if(n===0)return t.distanceToPoint(this.origin)===0?0:null;let i=-(this.origin.dot(t.normal)+t.constant)/n;return i>=0?i:null}intersectPlane(t,n){let i=this.distanceToPlane(t);return i===null?null:this.at(i,n)}intersectsPlane(t){let n=t.distanceToPoint(this.origin);return n===0||t.normal.dot(this.direction)*n<0}intersectBox(t,n){let i,r,s,o,a,l,c=1/this.direction.x,u=1/this.direction.y,h=1/this.direction.z,f=this.origin;return c>=0?(i=(t.min.x-f.x)*c,r=(t.max.x-f.x)*c):(i=(t.max.x-f.x)*c,r=(t.min.x-f.x)*c),u>=0?(s=(t.min.y-f.y)*u,o=(t.max.y-f.y)*u):(s=(t.max.y-f.y)*u,o=(t.min.y-f.y)*u),i>o||s>r||((s>i||isNaN(i))&&(i=s),(o<r||isNaN(r))&&(r=o),h>=0?(a=(t.min.z-f.z)*h,l=(t.max.z-f.z)*h):(a=(t.max.z-f.z)*h,l=(t.min.z-f.z)*h),i>l||a>r)||((a>i||i!==i)&&(i=a),(l<r||r!==r)&&(r=l),r<0)?null:this.at(i>=0?i:r,n)}intersectsBox(t){return this.intersectBox(t,$r)!==null}intersectTriangle(t,n,i,r,s){let o=this.origin,a=this.direction,l=a.x,c=a.y,u=a.z,h=t.x-o.x,f=t.y-o.y,d=t.z-o.z,p=n.x-o.x,y=n.y-o.y,m=n.z-o.z,g=i.x-o.x,v=i.y-o.y,S=i.z-o.z,_=Math.abs(l),M=Math.abs(c),b=Math.abs(u),x,w,R,A,C,I,N,D,P,k,O,W;if(_>=M&&_>=b?(R=l,I=h,P=p,W=g,l>=0?(x=c,w=u,A=f,C=d,N=y,D=m,k=v,O=S):(x=u,w=c,A=d,C=f,N=m,D=y,k=S,O=v)):M>=b?(R=c,I=f,P=y,W=v,c>=0?(x=u,w=l,A=d,C=h,N=m,D=p,k=S,O=g):(x=l,w=u,A=h,C=d,N=p,D=m,k=g,O=S)):(R=u,I=d,P=m,W=S,u>=0?(x=l,w=c,A=h,C=f,N=p,D=y,k=g,O=v):(x=c,w=l,A=f,C=h,N=y,D=p,k=v,O=g)),R===0)return null;let F=x/R,G=w/R,J=1/R,it=A-F*I,ct=C-G*I,$=N-F*P,lt=D-G*P,ht=k-F*W,st=O-G*W,tt=ht*lt-st*$,j=it*st-ct*ht,dt=$*ct-lt*it;if(r){if(tt<0||j<0||dt<0)return null}else if((tt<0||j<0||dt<0)&&(tt>0||j>0||dt>0))return null;let ot=tt+j+dt;if(ot===0)return null;let Y=J*(tt*I+j*P+dt*W);return(ot>0?Y<0:Y>0)?null:this.at(Y/ot,s)}applyMatrix4(t){return this.origin.applyMatrix4(t),this.direction.transformDirection(t),this}equals(t){return t.origin.equals(this.origin)&&t.direction.equals(this.direction)}clone(){return new this.constructor().copy(this)}},el=class extends qr{constructor(t){super(),this.isMeshBasicMaterial=!0,this.type="MeshBasicMaterial",this.color=new jt(16777215),this.map=null,this.lightMap=null,this.lightMapIntensity=1,this.aoMap=null,this.aoMapIntensity=1,this.specularMap=null,this.alphaMap=null,this.envMap=null,this.envMapRotation=new bs,this.combine=Kx,this.reflectivity=1,this.refractionRatio=.98,this.wireframe=!1,this.wireframeLinewidth=1,this.wireframeLinecap="round",this.wireframeLinejoin="round",this.fog=!0,this.setValues(t)}copy(t){return super.copy(t),this.color.copy(t.color),this.map=t.map,this.lightMap=t.lightMap,this.lightMapIntensity=t.lightMapIntensity,this.aoMap=t.aoMap,this.aoMapIntensity=t.aoMapIntensity,this.specularMap=t.specularMap,this.alphaMap=t.alphaMap,this.envMap=t.envMap,this.envMapRotation.copy(t.envMapRotation),this.combine=t.combine,this.reflectivity=t.reflectivity,this.refractionRatio=t.refractionRatio,this.wireframe=t.wireframe,this.wireframeLinewidth=t.wireframeLinewidth,this.wireframeLinecap=t.wireframeLinecap,this.wireframeLinejoin=t.wireframeLinejoin,this.fog=t.fog,this}},a3=new _e,So=new Ms,jh=new xi,l3=new z,Zh=new z,Kh=new z,Jh=new z,c3=new z,u3=new z,f3=new z,Qh=new zt,td=new zt,ed=new zt,Ox=new ce,nd=new ce,h3=new z,id=new z,dn=class extends _i{constructor(t=new Qe,n=new el){super(),this.isMesh=!0,this.type="Mesh",this.geometry=t,this.material=n,this.morphTargetDictionary=void 0,this.morphTargetInfluences=void 0,this.count=1,this.updateMorphTargets()}copy(t,n){return super.copy(t,n),t.morphTargetInfluences!==void 0?this.morphTargetInfluences=t.morphTargetInfluences.slice():this.morphTargetInfluences=void 0,t.morphTargetDictionary!==void 0?this.morphTargetDictionary=Object.assign({},t.morphTargetDictionary):this.morphTargetDictionary=void 0,this.material=Array.isArray(t.material)?t.material.slice():t.material,this.geometry=t.geometry,this.count=t.count,this}updateMorphTargets(){let n=this.geometry.morphAttributes,i=Object.keys(n);if(i.length>0){let r=n[i[0]];if(r!==void 0){this.morphTargetInfluences=[],this.morphTargetDictionary={};for(let s=0,o=r.length;s<o;s++){let a=r[s].name||String(s);this.morphTargetInfluences.push(0),this.morphTargetDictionary[a]=s}}}}getVertexPosition(t,n){return this.getVertexAttribute("position",t,n)}getVertexAttribute(t,n,i){let r=this.geometry,s=r.attributes[t],o=r.morphAttributes[t],a=r.morphTargetsRelative;i.fromBufferAttribute(s,n);let l=this.morphTargetInfluences;if(o&&l){nd.setScalar(0);for(let c=0,u=o.length;c<u;c++){let h=l[c];h!==0&&(Ox.fromBufferAttribute(o[c],n),a?nd.addScaledVector(Ox,h):nd.addScaledVector(Ox.sub(i),h))}i.add(nd)}return i}intersectsFrustum(t){return t.intersectsObject(this)}raycast(t,n){let i=this.geometry,r=this.material,s=this.matrixWorld;r!==void 0&&(i.boundingSphere===null&&i.computeBoundingSphere(),jh.copy(i.boundingSphere),jh.applyMatrix4(s),So.copy(t.ray).recast(t.near),!(jh.containsPoint(So.origin)===!1&&(So.intersectSphere(jh,l3)===null||So.origin.distanceToSquared(l3)>(t.far-t.near)**2))&&(a3.copy(s).invert(),So.copy(t.ray).applyMatrix4(a3),!(i.boundingBox!==null&&So.intersectsBox(i.boundingBox)===!1)&&this._computeIntersections(t,n,So)))}_computeIntersections(t,n,i){let r,s=this.geometry,o=this.material,a=s.index,l=s.attributes.position,c=s.attributes.uv,u=s.attributes.uv1,h=s.attributes.normal,f=s.groups,d=s.drawRange;if(a!==null)if(Array.isArray(o))for(let p=0,y=f.length;p<y;p++){let m=f[p],g=o[m.materialIndex],v=Math.max(m.start,d.start),S=Math.min(a.count,Math.min(m.start+m.count,d.start+d.count));for(let _=v,M=S;_<M;_+=3){let b=a.getX(_),x=a.getX(_+1),w=a.getX(_+2);r=rd(this,g,t,i,c,u,h,b,x,w),r&&(r.faceIndex=Math.floor(_/3),r.face.materialIndex=m.materialIndex,n.push(r))}}else{let p=Math.max(0,d.start),y=Math.min(a.count,d.start+d.count);for(let m=p,g=y;m<g;m+=3){let v=a.getX(m),S=a.getX(m+1),_=a.getX(m+2);r=rd(this,o,t,i,c,u,h,v,S,_),r&&(r.faceIndex=Math.floor(m/3),n.push(r))}}else if(l!==void 0)if(Array.isArray(o))for(let p=0,y=f.length;p<y;p++){let m=f[p],g=o[m.materialIndex],v=Math.max(m.start,d.start),S=Math.min(l.count,Math.min(m.start+m.count,d.start+d.count));for(let _=v,M=S;_<M;_+=3){let b=_,x=_+1,w=_+2;r=rd(this,g,t,i,c,u,h,b,x,w),r&&(r.faceIndex=Math.floor(_/3),r.face.materialIndex=m.materialIndex,n.push(r))}}else{let p=Math.max(0,d.start),y=Math.min(l.count,d.start+d.count);for(let m=p,g=y;m<g;m+=3){let v=m,S=m+1,_=m+2;r=rd(this,o,t,i,c,u,h,v,S,_),r&&(r.faceIndex=Math.floor(m/3),n.push(r))}}}};function h8(e,t,n,i,r,s,o,a){let l;if(t.side===An?l=i.intersectTriangle(o,s,r,!0,a):l=i.intersectTriangle(r,s,o,t.side===Ps,a),l===null)return null;id.copy(a),id.applyMatrix4(e.matrixWorld);let c=n.ray.origin.distanceTo(id);return c<n.near||c>n.far?null:{distance:c,point:id.clone(),object:e}}function rd(e,t,n,i,r,s,o,a,l,c){e.getVertexAttribute("position",a,Zh),e.getVertexAttribute("position",l,Kh),e.getVertexAttribute("position",c,Jh);let u=h8(e,t,n,i,Zh,Kh,Jh,h3);if(u){let h=new z;Yc.getBarycoord(h3,Zh,Kh,Jh,h),r&&(e.getVertexAttribute("uv",a,Qh),e.getVertexAttribute("uv",l,td),e.getVertexAttribute("uv",c,ed),u.uv=new zt().addScaledVector(Qh,h.x).addScaledVector(td,h.y).addScaledVector(ed,h.z)),s&&(e.getVertexAttribute("uv1",a,Qh),e.getVertexAttribute("uv1",l,td),e.getVertexAttribute("uv1",c,ed),u.uv1=new zt().addScaledVector(Qh,h.x).addScaledVector(td,h.y).addScaledVector(ed,h.z)),o&&(e.getVertexAttribute("normal",a,c3),e.getVertexAttribute("normal",l,u3),e.getVertexAttribute("normal",c,f3),u.normal=new z().addScaledVector(c3,h.x).addScaledVector(u3,h.y).addScaledVector(f3,h.z),u.normal.dot(i.direction)>0&&u.normal.multiplyScalar(-1));let f={a,b:l,c,normal:new z,materialIndex:0};Yc.getNormal(Zh,Kh,Jh,f.normal),u.face=f,u.barycoord=h}return u}var Pd=class extends zn{constructor(t=null,n=1,i=1,r,s,o,a,l,c=Ee,u=Ee,h,f){super(null,o,a,l,c,u,r,s,h,f),this.isDataTexture=!0,this.image={data:t,width:n,height:i},this.generateMipmaps=!1,this.flipY=!1,this.unpackAlignment=1}};var Eo=new xi,d8=new zt(.5,.5),sd=new z,Ao=class{constructor(t=new Kn,n=new Kn,i=new Kn,r=new Kn,s=new Kn,o=new Kn){this.planes=[t,n,i,r,s,o]}set(t,n,i,r,s,o){let a=this.planes;return a[0].copy(t),a[1].copy(n),a[2].copy(i),a[3].copy(r),a[4].copy(s),a[5].copy(o),this}copy(t){let n=this.planes;for(let i=0;i<6;i++)n[i].copy(t.planes[i]);return this}setFromProjectionMatrix(t,n=yi,i=!1){let r=this.planes,s=t.elements,o=s[0],a=s[1],l=s[2],c=s[3],u=s[4],h=s[5],f=s[6],d=s[7],p=s[8],y=s[9],m=s[10],g=s[11],v=s[12],S=s[13],_=s[14],M=s[15];if(r[0].setComponents(c-o,d-u,g-p,M-v).normalize(),r[1].setComponents(c+o,d+u,g+p,M+v).normalize(),r[2].setComponents(c+a,d+h,g+y,M+S).normalize(),r[3].setComponents(c-a,d-h,g-y,M-S).normalize(),i)r[4].setComponents(l,f,m,_).normalize(),r[5].setComponents(c-l,d-f,g-m,M-_).normalize();else if(r[4].setComponents(c-l,d-f,g-m,M-_).normalize(),n===yi)r[5].setComponents(c+l,d+f,g+m,M+_).normalize();else if(n===Gc)r[5].setComponents(l,f,m,_).normalize();else throw new Error("THREE.Frustum.setFromProjectionMatrix(): Invalid coordinate system: "+n);return this}intersectsObject(t){if(t.boundingSphere!==void 0)t.boundingSphere===null&&t.computeBoundingSphere(),Eo.copy(t.boundingSphere).applyMatrix4(t.matrixWorld);else{let n=t.geometry;n.boundingSphere===null&&n.computeBoundingSphere(),Eo.copy(n.boundingSphere).applyMatrix4(t.matrixWorld)}return this.intersectsSphere(Eo)}intersectsSprite(t){Eo.center.set(0,0,0);let n=d8.distanceTo(t.center);return Eo.radius=.7071067811865476+n,Eo.applyMatrix4(t.matrixWorld),this.intersectsSphere(Eo)}intersectsSphere(t){let n=this.planes,i=t.center,r=-t.radius;for(let s=0;s<6;s++)if(n[s].distanceToPoint(i)<r)return!1;return!0}intersectsBox(t){let n=this.planes;for(let i=0;i<6;i++){let r=n[i];if(sd.x=r.normal.x>0?t.max.x:t.min.x,sd.y=r.normal.y>0?t.max.y:t.min.y,sd.z=r.normal.z>0?t.max.z:t.min.z,r.distanceToPoint(sd)<0)return!1}return!0}containsPoint(t){let n=this.planes;for(let i=0;i<6;i++)if(n[i].distanceToPoint(t)<0)return!1;return!0}clone(){return new this.constructor().copy(this)}},d3=new _e,Id=class e{constructor(){this.coordinateSystem=yi,this._frustums=[],this._count=0}setFromArrayCamera(t){let n=t.cameras,i=this._frustums;for(let r=0;r<n.length;r++){let s=n[r];d3.multiplyMatrices(s.projectionMatrix,s.matrixWorldInverse),i[r]===void 0&&(i[r]=new Ao),i[r].setFromProjectionMatrix(d3,s.coordinateSystem,s.reversedDepth)}return this._count=n.length,this}getFrustum(t){return this._frustums[t]}intersectsObject(t){let n=this._frustums;for(let i=0;i<this._count;i++)if(n[i].intersectsObject(t))return!0;return!1}intersectsSprite(t){let n=this._frustums;for(let i=0;i<this._count;i++)if(n[i].intersectsSprite(t))return!0;return!1}intersectsSphere(t){let n=this._frustums;for(let i=0;i<this._count;i++)if(n[i].intersectsSphere(t))return!0;return!1}intersectsBox(t){let n=this._frustums;for(let i=0;i<this._count;i++)if(n[i].intersectsBox(t))return!0;return!1}containsPoint(t){let n=this._frustums;for(let i=0;i<this._count;i++)if(n[i].containsPoint(t))return!0;return!1}copy(t){this.coordinateSystem=t.coordinateSystem;let n=this._frustums,i=t._frustums;for(let r=0;r<t._count;r++)n[r]===void 0&&(n[r]=new Ao),n[r].copy(i[r]);return this._count=t._count,this}clone(){return new e().copy(this)}};var nl=class extends qr{constructor(t){super(),this.isLineBasicMaterial=!0,this.type="LineBasicMaterial",this.color=new jt(16777215),this.map=null,this.linewidth=1,this.linecap="round",this.linejoin="round",this.fog=!0,this.setValues(t)}copy(t){return super.copy(t),this.color.copy(t.color),this.map=t.map,this.linewidth=t.linewidth,this.linecap=t.linecap,this.linejoin=t.linejoin,this.fog=t.fog,this}},Ld=new z,Nd=new z,p3=new _e,Fc=new Ms,od=new xi,Ux=new z,m3=new z,Dd=class extends _i{constructor(t=new Qe,n=new nl){super(),this.isLine=!0,this.type="Line",this.geometry=t,this.material=n,this.morphTargetDictionary=void 0,this.morphTargetInfluences=void 0,this.updateMorphTargets()}copy(t,n){return super.copy(t,n),t.morphTargetInfluences!==void 0?this.morphTargetInfluences=t.morphTargetInfluences.slice():this.morphTargetInfluences=void 0,t.morphTargetDictionary!==void 0?this.morphTargetDictionary=Object.assign({},t.morphTargetDictionary):this.morphTargetDictionary=void 0,this.material=Array.isArray(t.material)?t.material.slice():t.material,this.geometry=t.geometry,this}computeLineDistances(){let t=this.geometry;if(t.index===null){let n=t.attributes.position,i=[0];for(let r=1,s=n.count;r<s;r++)Ld.fromBufferAttribute(n,r-1),Nd.fromBufferAttribute(n,r),i[r]=i[r-1],i[r]+=Ld.distanceTo(Nd);t.setAttribute("lineDistance",new Me(i,1))}else Ft("Line.computeLineDistances(): Computation only possible with non-indexed BufferGeometry.");return this}intersectsFrustum(t){return t.intersectsObject(this)}raycast(t,n){let i=this.geometry,r=this.matrixWorld,s=t.params.Line.threshold,o=i.drawRange;if(i.boundingSphere===null&&i.computeBoundingSphere(),od.copy(i.boundingSphere),od.applyMatrix4(r),od.radius+=s,t.ray.intersectsSphere(od)===!1)return;p3.copy(r).invert(),Fc.copy(t.ray).applyMatrix4(p3);let a=s/r.getMaxScaleOnAxis(),l=a*a,c=this.isLineSegments?2:1,u=i.index,f=i.attributes.position;if(u!==null){let d=Math.max(0,o.start),p=Math.min(u.count,o.start+o.count);for(let y=d,m=p-1;y<m;y+=c){let g=u.getX(y),v=u.getX(y+1),S=ad(this,t,Fc,l,g,v,y);S&&n.push(S)}if(this.isLineLoop){let y=u.getX(p-1),m=u.getX(d),g=ad(this,t,Fc,l,y,m,p-1);g&&n.push(g)}}else{let d=Math.max(0,o.start),p=Math.min(f.count,o.start+o.count);for(let y=d,m=p-1;y<m;y+=c){let g=ad(this,t,Fc,l,y,y+1,y);g&&n.push(g)}if(this.isLineLoop){let y=ad(this,t,Fc,l,p-1,d,p-1);y&&n.push(y)}}}updateMorphTargets(){let n=this.geometry.morphAttributes,i=Object.keys(n);if(i.length>0){let r=n[i[0]];if(r!==void 0){this.morphTargetInfluences=[],this.morphTargetDictionary={};for(let s=0,o=r.length;s<o;s++){let a=r[s].name||String(s);this.morphTargetInfluences.push(0),this.morphTargetDictionary[a]=s}}}}};function ad(e,t,n,i,r,s,o){let a=e.geometry.attributes.position;if(Ld.fromBufferAttribute(a,r),Nd.fromBufferAttribute(a,s),n.distanceSqToSegment(Ld,Nd,Ux,m3)>i)return;Ux.applyMatrix4(e.matrixWorld);let c=t.ray.origin.distanceTo(Ux);if(!(c<t.near||c>t.far))return{distance:c,point:m3.clone().applyMatrix4(e.matrixWorld),index:o,face:null,faceIndex:null,barycoord:null,object:e}}var g3=new z,y3=new z,Kc=class extends Dd{constructor(t,n){super(t,n),this.isLineSegments=!0,this.type="LineSegments"}computeLineDistances(){let t=this.geometry;if(t.index===null){let n=t.attributes.position,i=[];for(let r=0,s=n.count;r<s;r+=2)g3.fromBufferAttribute(n,r),y3.fromBufferAttribute(n,r+1),i[r]=r===0?0:i[r-1],i[r+1]=i[r]+g3.distanceTo(y3);t.setAttribute("lineDistance",new Me(i,1))}else Ft("LineSegments.computeLineDistances(): Computation only possible with non-indexed BufferGeometry.");return this}};var Od=class extends qr{constructor(t){super(),this.isPointsMaterial=!0,this.type="PointsMaterial",this.color=new jt(16777215),this.map=null,this.alphaMap=null,this.size=1,this.sizeAttenuation=!0,this.fog=!0,this.setValues(t)}copy(t){return super.copy(t),this.color.copy(t.color),this.map=t.map,this.alphaMap=t.alphaMap,this.size=t.size,this.sizeAttenuation=t.sizeAttenuation,this.fog=t.fog,this}},_3=new _e,Gx=new Ms,ld=new xi,cd=new z,Jc=class extends _i{constructor(t=new Qe,n=new Od){super(),this.isPoints=!0,this.type="Points",this.geometry=t,this.material=n,this.morphTargetDictionary=void 0,this.morphTargetInfluences=void 0,this.updateMorphTargets()}copy(t,n){return super.copy(t,n),t.morphTargetInfluences!==void 0?this.morphTargetInfluences=t.morphTargetInfluences.slice():this.morphTargetInfluences=void 0,t.morphTargetDictionary!==void 0?this.morphTargetDictionary=Object.assign({},t.morphTargetDictionary):this.morphTargetDictionary=void 0,this.material=Array.isArray(t.material)?t.material.slice():t.material,this.geometry=t.geometry,this}intersectsFrustum(t){return t.intersectsObject(this)}raycast(t,n){let i=this.geometry,r=this.matrixWorld,s=t.params.Points.threshold,o=i.drawRange;if(i.boundingSphere===null&&i.computeBoundingSphere(),ld.copy(i.boundingSphere),ld.applyMatrix4(r),ld.radius+=s,t.ray.intersectsSphere(ld)===!1)return;_3.copy(r).invert(),Gx.copy(t.ray).applyMatrix4(_3);let a=s/r.getMaxScaleOnAxis(),l=a*a,c=i.index,h=i.attributes.position;if(c!==null){let f=Math.max(0,o.start),d=Math.min(c.count,o.start+o.count);for(let p=f,y=d;p<y;p++){let m=c.getX(p);cd.fromBufferAttribute(h,m),x3(cd,m,l,r,t,n,this)}}else{let f=Math.max(0,o.start),d=Math.min(h.count,o.start+o.count);for(let p=f,y=d;p<y;p++)cd.fromBufferAttribute(h,p),x3(cd,p,l,r,t,n,this)}}updateMorphTargets(){let n=this.geometry.morphAttributes,i=Object.keys(n);if(i.length>0){let r=n[i[0]];if(r!==void 0){this.morphTargetInfluences=[],this.morphTargetDictionary={};for(let s=0,o=r.length;s<o;s++){let a=r[s].name||String(s);this.morphTargetInfluences.push(0),this.morphTargetDictionary[a]=s}}}}};function x3(e,t,n,i,r,s,o){let a=Gx.distanceSqToPoint(e);if(a<n){let l=new z;Gx.closestPointToPoint(e,l),l.applyMatrix4(i);let c=r.ray.origin.distanceTo(l);if(c<r.near||c>r.far)return;s.push({distance:c,distanceToRay:Math.sqrt(a),point:l,index:t,face:null,faceIndex:null,barycoord:null,object:o})}}var Qc=class extends zn{constructor(t=[],n=jr,i,r,s,o,a,l,c,u){super(t,n,i,r,s,o,a,l,c,u),this.isCubeTexture=!0,this.flipY=!1}get images(){return this.image}set images(t){this.image=t}};var Yr=class extends zn{constructor(t,n,i=zi,r,s,o,a=Ee,l=Ee,c,u=hr,h=1){if(u!==hr&&u!==mr)throw new Error("THREE.DepthTexture: format must be either THREE.DepthFormat or THREE.DepthStencilFormat");let f={width:t,height:n,depth:h};super(f,r,s,o,a,l,u,i,c),this.isDepthTexture=!0,this.flipY=!1,this.generateMipmaps=!1,this.compareFunction=null}copy(t){return super.copy(t),this.source=new Qa(Object.assign({},t.image)),this.compareFunction=t.compareFunction,this}toJSON(t){let n=super.toJSON(t);return n.compareFunction=this.compareFunction,n}},tu=class extends Yr{constructor(t,n=zi,i=jr,r,s,o=Ee,a=Ee,l,c=hr){let u={width:t,height:t,depth:1},h=[u,u,u,u,u,u];super(t,t,n,i,r,s,o,a,l,c),this.image=h,this.isCubeDepthTexture=!0,this.isCubeTexture=!0}get images(){return this.image}set images(t){this.image=t}},eu=class extends zn{constructor(t=null){super(),this.sourceTexture=t,this.isExternalTexture=!0}copy(t){return super.copy(t),this.sourceTexture=t.sourceTexture,this}},il=class e extends Qe{constructor(t=1,n=1,i=1,r=1,s=1,o=1){super(),this.type="BoxGeometry",this.parameters={width:t,height:n,depth:i,widthSegments:r,heightSegments:s,depthSegments:o};let a=this;r=Math.floor(r),s=Math.floor(s),o=Math.floor(o);let l=[],c=[],u=[],h=[],f=0,d=0;p("z","y","x",-1,-1,i,n,t,o,s,0),p("z","y","x",1,-1,i,n,-t,o,s,1),p("x","z","y",1,1,t,i,n,r,o,2),p("x","z","y",1,-1,t,i,-n,r,o,3),p("x","y","z",1,-1,t,n,i,r,s,4),p("x","y","z",-1,-1,t,n,-i,r,s,5),this.setIndex(l),this.setAttribute("position",new Me(c,3)),this.setAttribute("normal",new Me(u,3)),this.setAttribute("uv",new Me(h,2));function p(y,m,g,v,S,_,M,b,x,w,R){let A=_/x,C=M/w,I=_/2,N=M/2,D=b/2,P=x+1,k=w+1,O=0,W=0,F=new z;for(let G=0;G<k;G++){let J=G*C-N;for(let it=0;it<P;it++){let ct=it*A-I;F[y]=ct*v,F[m]=J*S,F[g]=D,c.push(F.x,F.y,F.z),F[y]=0,F[m]=0,F[g]=b>0?1:-1,u.push(F.x,F.y,F.z),h.push(it/x),h.push(1-G/w),O+=1}}for(let G=0;G<w;G++)for(let J=0;J<x;J++){let it=f+J+P*G,ct=f+J+P*(G+1),$=f+(J+1)+P*(G+1),lt=f+(J+1)+P*G;l.push(it,ct,lt),l.push(ct,$,lt),W+=6}a.addGroup(d,W,R),d+=W,f+=O}}copy(t){return super.copy(t),this.parameters=Object.assign({},t.parameters),this}static fromJSON(t){return new e(t.width,t.height,t.depth,t.widthSegments,t.heightSegments,t.depthSegments)}};var nu=class e extends Qe{constructor(t=1,n=1,i=1,r=1){super(),this.type="PlaneGeometry",this.parameters={width:t,height:n,widthSegments:i,heightSegments:r};let s=t/2,o=n/2,a=Math.floor(i),l=Math.floor(r),c=a+1,u=l+1,h=t/a,f=n/l,d=[],p=[],y=[],m=[];for(let g=0;g<u;g++){let v=g*f-o;for(let S=0;S<c;S++){let _=S*h-s;p.push(_,-v,0),y.push(0,0,1),m.push(S/a),m.push(1-g/l)}}for(let g=0;g<l;g++)for(let v=0;v<a;v++){let S=v+c*g,_=v+c*(g+1),M=v+1+c*(g+1),b=v+1+c*g;d.push(S,_,b),d.push(_,M,b)}this.setIndex(d),this.setAttribute("position",new Me(p,3)),this.setAttribute("normal",new Me(y,3)),this.setAttribute("uv",new Me(m,2))}copy(t){return super.copy(t),this.parameters=Object.assign({},t.parameters),this}static fromJSON(t){return new e(t.width,t.height,t.widthSegments,t.heightSegments)}};var iu=class extends Qe{constructor(t=null){if(super(),this.type="WireframeGeometry",this.parameters={geometry:t},t!==null){let n=[],i=new Set,r=new z,s=new z;if(t.index!==null){let o=t.attributes.position,a=t.index,l=t.groups;l.length===0&&(l=[{start:0,count:a.count,materialIndex:0}]);for(let c=0,u=l.length;c<u;++c){let h=l[c],f=h.start,d=h.count;for(let p=f,y=Math.min(a.count,f+d);p<y;p+=3)for(let m=0;m<3;m++){let g=a.getX(p+m),v=a.getX(p+(m+1)%3);r.fromBufferAttribute(o,g),s.fromBufferAttribute(o,v),v3(r,s,i)===!0&&(n.push(r.x,r.y,r.z),n.push(s.x,s.y,s.z))}}}else{let o=t.attributes.position;for(let a=0,l=o.count/3;a<l;a++)for(let c=0;c<3;c++){let u=3*a+c,h=3*a+(c+1)%3;r.fromBufferAttribute(o,u),s.fromBufferAttribute(o,h),v3(r,s,i)===!0&&(n.push(r.x,r.y,r.z),n.push(s.x,s.y,s.z))}}this.setAttribute("position",new Me(n,3))}}copy(t){return super.copy(t),this.parameters=Object.assign({},t.parameters),this}};function v3(e,t,n){let i=`${e.x},${e.y},${e.z}-${t.x},${t.y},${t.z}`,r=`${t.x},${t.y},${t.z}-${e.x},${e.y},${e.z}`;return n.has(i)===!0||n.has(r)===!0?!1:(n.add(i),n.add(r),!0)}function Lo(e){let t={};for(let n in e){t[n]={};for(let i in e[n]){let r=e[n][i];if(b3(r))r.isRenderTargetTexture?(Ft("UniformsUtils: Textures of render targets cannot be cloned via cloneUniforms() or mergeUniforms()."),t[n][i]=null):t[n][i]=r.clone();else if(Array.isArray(r))if(b3(r[0])){let s=[];for(let o=0,a=r.length;o<a;o++)s[o]=r[o].clone();t[n][i]=s}else t[n][i]=r.slice();else t[n][i]=r}}return t}function mn(e){let t={};for(let n=0;n<e.length;n++){let i=Lo(e[n]);for(let r in i)t[r]=i[r]}return t}function b3(e){return e&&(e.isColor||e.isMatrix3||e.isMatrix4||e.isVector2||e.isVector3||e.isVector4||e.isTexture||e.isQuaternion)}function p8(e){let t=[];for(let n=0;n<e.length;n++)t.push(e[n].clone());return t}function wv(e){let t=e.getRenderTarget();return t===null?e.outputColorSpace:t.isXRRenderTarget===!0?t.texture.colorSpace:ie.workingColorSpace}var vu={clone:Lo,merge:mn},m8=`void main() {
	gl_Position = projectionMatrix * modelViewMatrix * vec4( position, 1.0 );
}`,g8=`void main() {
	gl_FragColor = vec4( 1.0, 0.0, 0.0, 1.0 );
}`,pn=class extends qr{constructor(t){super(),this.isShaderMaterial=!0,this.type="ShaderMaterial",this.defines={},this.uniforms={},this.uniformsGroups=[],this.vertexShader=m8,this.fragmentShader=g8,this.linewidth=1,this.wireframe=!1,this.wireframeLinewidth=1,this.fog=!1,this.lights=!1,this.clipping=!1,this.forceSinglePass=!0,this.extensions={clipCullDistance:!1,multiDraw:!1},this.defaultAttributeValues={color:[1,1,1],uv:[0,0],uv1:[0,0]},this.index0AttributeName=void 0,this.uniformsNeedUpdate=!1,this.glslVersion=null,t!==void 0&&this.setValues(t)}copy(t){return super.copy(t),this.fragmentShader=t.fragmentShader,this.vertexShader=t.vertexShader,this.uniforms=Lo(t.uniforms),this.uniformsGroups=p8(t.uniformsGroups),this.defines=Object.assign({},t.defines),this.linewidth=t.linewidth,this.wireframe=t.wireframe,this.wireframeLinewidth=t.wireframeLinewidth,this.fog=t.fog,this.lights=t.lights,this.clipping=t.clipping,this.extensions=Object.assign({},t.extensions),this.glslVersion=t.glslVersion,this.defaultAttributeValues=Object.assign({},t.defaultAttributeValues),this.index0AttributeName=t.index0AttributeName,this.uniformsNeedUpdate=t.uniformsNeedUpdate,this}toJSON(t){let n=super.toJSON(t);n.glslVersion=this.glslVersion,n.uniforms={};for(let r in this.uniforms){let o=this.uniforms[r].value;o&&o.isTexture?n.uniforms[r]={type:"t",value:o.toJSON(t).uuid}:o&&o.isColor?n.uniforms[r]={type:"c",value:o.getHex()}:o&&o.isVector2?n.uniforms[r]={type:"v2",value:o.toArray()}:o&&o.isVector3?n.uniforms[r]={type:"v3",value:o.toArray()}:o&&o.isVector4?n.uniforms[r]={type:"v4",value:o.toArray()}:o&&o.isMatrix3?n.uniforms[r]={type:"m3",value:o.toArray()}:o&&o.isMatrix4?n.uniforms[r]={type:"m4",value:o.toArray()}:n.uniforms[r]={value:o}}Object.keys(this.defines).length>0&&(n.defines=this.defines),n.vertexShader=this.vertexShader,n.fragmentShader=this.fragmentShader,n.lights=this.lights,n.clipping=this.clipping;let i={};for(let r in this.extensions)this.extensions[r]===!0&&(i[r]=!0);return Object.keys(i).length>0&&(n.extensions=i),n}fromJSON(t,n){if(super.fromJSON(t,n),t.uniforms!==void 0)for(let i in t.uniforms){let r=t.uniforms[i];switch(this.uniforms[i]={},r.type){case"t":this.uniforms[i].value=n[r.value]||null;break;case"c":this.uniforms[i].value=new jt().setHex(r.value);break;case"v2":this.uniforms[i].value=new zt().fromArray(r.value);break;case"v3":this.uniforms[i].value=new z().fromArray(r.value);break;case"v4":this.uniforms[i].value=new ce().fromArray(r.value);break;case"m3":this.uniforms[i].value=new Ht().fromArray(r.value);break;case"m4":this.uniforms[i].value=new _e().fromArray(r.value);break;default:this.uniforms[i].value=r.value}}if(t.defines!==void 0&&(this.defines=t.defines),t.vertexShader!==void 0&&(this.vertexShader=t.vertexShader),t.fragmentShader!==void 0&&(this.fragmentShader=t.fragmentShader),t.glslVersion!==void 0&&(this.glslVersion=t.glslVersion),t.extensions!==void 0)for(let i in t.extensions)this.extensions[i]=t.extensions[i];return t.lights!==void 0&&(this.lights=t.lights),t.clipping!==void 0&&(this.clipping=t.clipping),this}},Ud=class extends pn{constructor(t){super(t),this.isRawShaderMaterial=!0,this.type="RawShaderMaterial"}};var Fd=class extends qr{constructor(t){super(),this.isMeshDepthMaterial=!0,this.type="MeshDepthMaterial",this.depthPacking=K3,this.map=null,this.alphaMap=null,this.displacementMap=null,this.displacementScale=1,this.displacementBias=0,this.wireframe=!1,this.wireframeLinewidth=1,this.setValues(t)}copy(t){return super.copy(t),this.depthPacking=t.depthPacking,this.map=t.map,this.alphaMap=t.alphaMap,this.displacementMap=t.displacementMap,this.displacementScale=t.displacementScale,this.displacementBias=t.displacementBias,this.wireframe=t.wireframe,this.wireframeLinewidth=t.wireframeLinewidth,this}},kd=class extends qr{constructor(t){super(),this.isMeshDistanceMaterial=!0,this.type="MeshDistanceMaterial",this.map=null,this.alphaMap=null,this.displacementMap=null,this.displacementScale=1,this.displacementBias=0,this.setValues(t)}copy(t){return super.copy(t),this.map=t.map,this.alphaMap=t.alphaMap,this.displacementMap=t.displacementMap,this.displacementScale=t.displacementScale,this.displacementBias=t.displacementBias,this}};function Ha(e,t){return!e||e.constructor===t?e:typeof t.BYTES_PER_ELEMENT=="number"?new t(e):Array.prototype.slice.call(e)}function ud(e){return e!==void 0&&e.inTangents!==void 0&&e.outTangents!==void 0}var ws=class{constructor(t,n,i,r){this.parameterPositions=t,this._cachedIndex=0,this.resultBuffer=r!==void 0?r:new n.constructor(i),this.sampleValues=n,this.valueSize=i,this.settings=null,this.DefaultSettings_={}}evaluate(t){let n=this.parameterPositions,i=this._cachedIndex,r=n[i],s=n[i-1];t:{e:{let o;n:{i:if(!(t<r)){for(let a=i+2;;){if(r===void 0){if(t<s)break i;return i=n.length,this._cachedIndex=i,this.copySampleValue_(i-1)}if(i===a)break;if(s=r,r=n[++i],t<r)break e}o=n.length;break n}if(!(t>=s)){let a=n[1];t<a&&(i=2,s=a);for(let l=i-2;;){if(s===void 0)return this._cachedIndex=0,this.copySampleValue_(0);if(i===l)break;if(r=s,s=n[--i-1],t>=s)break e}o=i,i=0;break n}break t}for(;i<o;){let a=i+o>>>1;t<n[a]?o=a:i=a+1}if(r=n[i],s=n[i-1],s===void 0)return this._cachedIndex=0,this.copySampleValue_(0);if(r===void 0)return i=n.length,this._cachedIndex=i,this.copySampleValue_(i-1)}this._cachedIndex=i,this.intervalChanged_(i,s,r)}return this.interpolate_(i,s,t,r)}getSettings_(){return this.settings||this.DefaultSettings_}copySampleValue_(t){let n=this.resultBuffer,i=this.sampleValues,r=this.valueSize,s=t*r;for(let o=0;o!==r;++o)n[o]=i[s+o];return n}interpolate_(){throw new Error("THREE.Interpolant: Call to abstract method.")}intervalChanged_(){}},Bd=class extends ws{constructor(t,n,i,r){super(t,n,i,r),this._weightPrev=-0,this._offsetPrev=-0,this._weightNext=-0,this._offsetNext=-0,this.DefaultSettings_={endingStart:Bx,endingEnd:Bx}}intervalChanged_(t,n,i){let r=this.parameterPositions,s=t-2,o=t+1,a=r[s],l=r[o];if(a===void 0)switch(this.getSettings_().endingStart){case zx:s=t,a=2*n-i;break;case Vx:s=r.length-2,a=n+r[s]-r[s+1];break;default:s=t,a=i}if(l===void 0)switch(this.getSettings_().endingEnd){case zx:o=t,l=2*i-n;break;case Vx:o=1,l=i+r[1]-r[0];break;default:o=t-1,l=n}let c=(i-n)*.5,u=this.valueSize;this._weightPrev=c/(n-a),this._weightNext=c/(l-i),this._offsetPrev=s*u,this._offsetNext=o*u}interpolate_(t,n,i,r){let s=this.resultBuffer,o=this.sampleValues,a=this.valueSize,l=t*a,c=l-a,u=this._offsetPrev,h=this._offsetNext,f=this._weightPrev,d=this._weightNext,p=(i-n)/(r-n),y=p*p,m=y*p,g=-f*m+2*f*y-f*p,v=(1+f)*m+(-1.5-2*f)*y+(-.5+f)*p+1,S=(-1-d)*m+(1.5+d)*y+.5*p,_=d*m-d*y;for(let M=0;M!==a;++M)s[M]=g*o[u+M]+v*o[c+M]+S*o[l+M]+_*o[h+M];return s}},zd=class extends ws{constructor(t,n,i,r){super(t,n,i,r)}interpolate_(t,n,i,r){let s=this.resultBuffer,o=this.sampleValues,a=this.valueSize,l=t*a,c=l-a,u=(i-n)/(r-n),h=1-u;for(let f=0;f!==a;++f)s[f]=o[c+f]*h+o[l+f]*u;return s}},Vd=class extends ws{constructor(t,n,i,r){super(t,n,i,r)}interpolate_(t){return this.copySampleValue_(t-1)}},Gd=class extends ws{interpolate_(t,n,i,r){let s=this.resultBuffer,o=this.sampleValues,a=this.valueSize,l=t*a,c=l-a,u=this.inTangents,h=this.outTangents;if(!u||!h){let p=(i-n)/(r-n),y=1-p;for(let m=0;m!==a;++m)s[m]=o[c+m]*y+o[l+m]*p;return s}let f=a*2,d=t-1;for(let p=0;p!==a;++p){let y=o[c+p],m=o[l+p],g=d*f+p*2,v=h[g],S=h[g+1],_=t*f+p*2,M=u[_],b=u[_+1],x=_8(i,n,v,M,r);s[p]=uC(x,y,S,b,m)}return s}};function uC(e,t,n,i,r){let s=1-e;return s*s*s*t+3*s*s*e*n+3*s*e*e*i+e*e*e*r}function y8(e,t,n,i,r){let s=1-e;return 3*s*s*(n-t)+6*s*e*(i-n)+3*e*e*(r-i)}function _8(e,t,n,i,r){let s=(e-t)/(r-t);for(let o=0;o<8;o++){let a=uC(s,t,n,i,r)-e;if(Math.abs(a)<1e-10)break;let l=y8(s,t,n,i,r);if(Math.abs(l)<1e-10)break;s=Math.max(0,Math.min(1,s-a/l))}return s}var ei=class{constructor(t,n,i,r){if(t===void 0)throw new Error("THREE.KeyframeTrack: track name is undefined");if(n===void 0||n.length===0)throw new Error("THREE.KeyframeTrack: no keyframes in track named "+t);this.name=t,this.times=Ha(n,this.TimeBufferType),this.values=Ha(i,this.ValueBufferType),this.setInterpolation(r||this.DefaultInterpolation)}static toJSON(t){let n=t.constructor,i;if(n.toJSON!==this.toJSON)i=n.toJSON(t);else{i={name:t.name,times:Ha(t.times,Array),values:Ha(t.values,Array)};let r=t.getInterpolation();r!==t.DefaultInterpolation&&(i.interpolation=r),ud(t.settings)&&(i.settings={inTangents:Ha(t.settings.inTangents,Array),outTangents:Ha(t.settings.outTangents,Array)})}return i.type=t.ValueTypeName,i}InterpolantFactoryMethodDiscrete(t){return new Vd(this.times,this.values,this.getValueSize(),t)}InterpolantFactoryMethodLinear(t){return new zd(this.times,this.values,this.getValueSize(),t)}InterpolantFactoryMethodSmooth(t){return new Bd(this.times,this.values,this.getValueSize(),t)}InterpolantFactoryMethodBezier(t){let n=new Gd(this.times,this.values,this.getValueSize(),t);return this.settings&&(n.inTangents=this.settings.inTangents,n.outTangents=this.settings.outTangents),n}setInterpolation(t){let n;switch(t){case zc:n=this.InterpolantFactoryMethodDiscrete;break;case Ed:n=this.InterpolantFactoryMethodLinear;break;case md:n=this.InterpolantFactoryMethodSmooth;break;case kx:n=this.InterpolantFactoryMethodBezier;break}if(n===void 0){let i="unsupported interpolation for "+this.ValueTypeName+" keyframe track named "+this.name;if(this.createInterpolant===void 0)if(t!==this.DefaultInterpolation)this.setInterpolation(this.DefaultInterpolation);else throw new Error(i);return Ft("KeyframeTrack:",i),this}return this.createInterpolant=n,this}getInterpolation(){switch(this.createInterpolant){case this.InterpolantFactoryMethodDiscrete:return zc;case this.InterpolantFactoryMethodLinear:return Ed;case this.InterpolantFactoryMethodSmooth:return md;case this.InterpolantFactoryMethodBezier:return kx}}getValueSize(){return this.values.length/this.times.length}shift(t){if(t!==0){let n=this.times;for(let i=0,r=n.length;i!==r;++i)n[i]+=t;ud(this.settings)&&(M3(this.settings.inTangents,t),M3(this.settings.outTangents,t))}return this}scale(t){if(t!==1){let n=this.times;for(let i=0,r=n.length;i!==r;++i)n[i]*=t;ud(this.settings)&&(w3(this.settings.inTangents,t),w3(this.settings.outTangents,t))}return this}trim(t,n){let i=this.times,r=i.length,s=0,o=r-1;for(;s!==r&&i[s]<t;)++s;for(;o!==-1&&i[o]>n;)--o;if(++o,s!==0||o!==r){s>=o&&(o=Math.max(o,1),s=o-1);let a=this.getValueSize();this.times=i.slice(s,o),this.values=this.values.slice(s*a,o*a)}return this}validate(){let t=!0,n=this.getValueSize();n-Math.floor(n)!==0&&(Bt("KeyframeTrack: Invalid value size in track.",this),t=!1);let i=this.times,r=this.values,s=i.length;s===0&&(Bt("KeyframeTrack: Track is empty.",this),t=!1);let o=null;for(let a=0;a!==s;a++){let l=i[a];if(typeof l=="number"&&isNaN(l)){Bt("KeyframeTrack: Time is not a valid number.",this,a,l),t=!1;break}if(o!==null&&o>l){Bt("KeyframeTrack: Out of order keys.",this,a,l,o),t=!1;break}o=l}if(r!==void 0&&N6(r))for(let a=0,l=r.length;a!==l;++a){let c=r[a];if(isNaN(c)){Bt("KeyframeTrack: Value is not a valid number.",this,a,c),t=!1;break}}return t}optimize(){let t=this.times.slice(),n=this.values.slice(),i=this.getValueSize(),r=this.getInterpolation()===md,s=t.length-1,o=1;for(let a=1;a<s;++a){let l=!1,c=t[a],u=t[a+1];if(c!==u&&(a!==1||c!==t[0]))if(r)l=!0;else{let h=a*i,f=h-i,d=h+i;for(let p=0;p!==i;++p){let y=n[h+p];if(y!==n[f+p]||y!==n[d+p]){l=!0;break}}}if(l){if(a!==o){t[o]=t[a];let h=a*i,f=o*i;for(let d=0;d!==i;++d)n[f+d]=n[h+d]}++o}}if(s>0){t[o]=t[s];for(let a=s*i,l=o*i,c=0;c!==i;++c)n[l+c]=n[a+c];++o}return o!==t.length?(this.times=t.slice(0,o),this.values=n.slice(0,o*i)):(this.times=t,this.values=n),this}clone(){let t=this.times.slice(),n=this.values.slice(),i=this.constructor,r=new i(this.name,t,n);return r.createInterpolant=this.createInterpolant,ud(this.settings)&&(r.settings={inTangents:this.settings.inTangents.slice(),outTangents:this.settings.outTangents.slice()}),r}};function M3(e,t){for(let n=0,i=e.length;n!==i;n+=2)e[n]+=t}function w3(e,t){for(let n=0,i=e.length;n!==i;n+=2)e[n]*=t}ei.prototype.ValueTypeName="";ei.prototype.TimeBufferType=Float32Array;ei.prototype.ValueBufferType=Float32Array;ei.prototype.DefaultInterpolation=Ed;var Ss=class extends ei{constructor(t,n,i){super(t,n,i)}};Ss.prototype.ValueTypeName="bool";Ss.prototype.ValueBufferType=Array;Ss.prototype.DefaultInterpolation=zc;Ss.prototype.InterpolantFactoryMethodLinear=void 0;Ss.prototype.InterpolantFactoryMethodSmooth=void 0;var Hd=class extends ei{constructor(t,n,i,r){super(t,n,i,r)}};Hd.prototype.ValueTypeName="color";var Wd=class extends ei{constructor(t,n,i,r){super(t,n,i,r)}};Wd.prototype.ValueTypeName="number";var $d=class extends ws{constructor(t,n,i,r){super(t,n,i,r)}interpolate_(t,n,i,r){let s=this.resultBuffer,o=this.sampleValues,a=this.valueSize,l=(i-n)/(r-n),c=t*a;for(let u=c+a;c!==u;c+=4)Qn.slerpFlat(s,0,o,c-a,o,c,l);return s}},ru=class extends ei{constructor(t,n,i,r){super(t,n,i,r)}InterpolantFactoryMethodLinear(t){return new $d(this.times,this.values,this.getValueSize(),t)}};ru.prototype.ValueTypeName="quaternion";ru.prototype.InterpolantFactoryMethodSmooth=void 0;var Es=class extends ei{constructor(t,n,i){super(t,n,i)}};Es.prototype.ValueTypeName="string";Es.prototype.ValueBufferType=Array;Es.prototype.DefaultInterpolation=zc;Es.prototype.InterpolantFactoryMethodLinear=void 0;Es.prototype.InterpolantFactoryMethodSmooth=void 0;var Xd=class extends ei{constructor(t,n,i,r){super(t,n,i,r)}};Xd.prototype.ValueTypeName="vector";var qd=class{constructor(t,n,i){let r=this,s=!1,o=0,a=0,l,c=[];this.onStart=void 0,this.onLoad=t,this.onProgress=n,this.onError=i,this._abortController=null,this.itemStart=function(u){a++,s===!1&&r.onStart!==void 0&&r.onStart(u,o,a),s=!0},this.itemEnd=function(u){o++,r.onProgress!==void 0&&r.onProgress(u,o,a),o===a&&(s=!1,r.onLoad!==void 0&&r.onLoad())},this.itemError=function(u){r.onError!==void 0&&r.onError(u)},this.resolveURL=function(u){return u=u.normalize("NFC"),l?l(u):u},this.setURLModifier=function(u){return l=u,this},this.addHandler=function(u,h){return c.push(u,h),this},this.removeHandler=function(u){let h=c.indexOf(u);return h!==-1&&c.splice(h,2),this},this.getHandler=function(u){for(let h=0,f=c.length;h<f;h+=2){let d=c[h],p=c[h+1];if(d.global&&(d.lastIndex=0),d.test(u))return p}return null},this.abort=function(){return this.abortController.abort(),this._abortController=null,this}}get abortController(){return this._abortController||(this._abortController=new AbortController),this._abortController}},fC=new qd,Yd=class{constructor(t){this.manager=t!==void 0?t:fC,this.crossOrigin="anonymous",this.withCredentials=!1,this.path="",this.resourcePath="",this.requestHeader={},this.priority="auto",this.cache="default",typeof __THREE_DEVTOOLS__<"u"&&__THREE_DEVTOOLS__.dispatchEvent(new CustomEvent("observe",{detail:this}))}load(){}loadAsync(t,n){let i=this;return new Promise(function(r,s){i.load(t,r,n,s)})}parse(){}setCrossOrigin(t){return this.crossOrigin=t,this}setWithCredentials(t){return this.withCredentials=t,this}setPath(t){return this.path=t,this}setResourcePath(t){return this.resourcePath=t,this}setRequestHeader(t){return this.requestHeader=t,this}setPriority(t){return this.priority=t,this}setCache(t){return this.cache=t,this}abort(){return this}};Yd.DEFAULT_MATERIAL_NAME="__DEFAULT";var fd=new z,hd=new Qn,cr=new z,su=class extends _i{constructor(){super(),this.isCamera=!0,this.type="Camera",this.matrixWorldInverse=new _e,this.projectionMatrix=new _e,this.projectionMatrixInverse=new _e,this.coordinateSystem=yi,this._reversedDepth=!1}get reversedDepth(){return this._reversedDepth}copy(t,n){return super.copy(t,n),this.matrixWorldInverse.copy(t.matrixWorldInverse),this.projectionMatrix.copy(t.projectionMatrix),this.projectionMatrixInverse.copy(t.projectionMatrixInverse),this.coordinateSystem=t.coordinateSystem,this}getWorldDirection(t){return super.getWorldDirection(t).negate()}updateMatrixWorld(t){super.updateMatrixWorld(t),this.matrixWorld.decompose(fd,hd,cr),cr.x===1&&cr.y===1&&cr.z===1?this.matrixWorldInverse.copy(this.matrixWorld).invert():this.matrixWorldInverse.compose(fd,hd,cr.set(1,1,1)).invert()}updateWorldMatrix(t,n,i=!1){let r=super.updateWorldMatrix(t,n,i);return this.matrixWorld.decompose(fd,hd,cr),cr.x===1&&cr.y===1&&cr.z===1?this.matrixWorldInverse.copy(this.matrixWorld).invert():this.matrixWorldInverse.compose(fd,hd,cr.set(1,1,1)).invert(),r}clone(){return new this.constructor().copy(this)}},vs=new z,S3=new zt,E3=new zt,Sn=class extends su{constructor(t=50,n=1,i=.1,r=2e3){super(),this.isPerspectiveCamera=!0,this.type="PerspectiveCamera",this.fov=t,this.zoom=1,this.near=i,this.far=r,this.focus=10,this.aspect=n,this.view=null,this.filmGauge=35,this.filmOffset=0,this.updateProjectionMatrix()}copy(t,n){return super.copy(t,n),this.fov=t.fov,this.zoom=t.zoom,this.near=t.near,this.far=t.far,this.focus=t.focus,this.aspect=t.aspect,this.view=t.view===null?null:Object.assign({},t.view),this.filmGauge=t.filmGauge,this.filmOffset=t.filmOffset,this}setFocalLength(t){let n=.5*this.getFilmHeight()/t;this.fov=Ja*2*Math.atan(n),this.updateProjectionMatrix()}getFocalLength(){let t=Math.tan(kc*.5*this.fov);return .5*this.getFilmHeight()/t}getEffectiveFOV(){return Ja*2*Math.atan(Math.tan(kc*.5*this.fov)/this.zoom)}getFilmWidth(){return this.filmGauge*Math.min(this.aspect,1)}getFilmHeight(){return this.filmGauge/Math.max(this.aspect,1)}getViewBounds(t,n,i){vs.set(-1,-1,.5).applyMatrix4(this.projectionMatrixInverse),n.set(vs.x,vs.y).multiplyScalar(-t/vs.z),vs.set(1,1,.5).applyMatrix4(this.projectionMatrixInverse),i.set(vs.x,vs.y).multiplyScalar(-t/vs.z)}getViewSize(t,n){return this.getViewBounds(t,S3,E3),n.subVectors(E3,S3)}setViewOffset(t,n,i,r,s,o){this.aspect=t/n,this.view===null&&(this.view={enabled:!0,fullWidth:1,fullHeight:1,offsetX:0,offsetY:0,width:1,height:1}),this.view.enabled=!0,this.view.fullWidth=t,this.view.fullHeight=n,this.view.offsetX=i,this.view.offsetY=r,this.view.width=s,this.view.height=o,this.updateProjectionMatrix()}clearViewOffset(){this.view!==null&&(this.view.enabled=!1),this.updateProjectionMatrix()}updateProjectionMatrix(){let t=this.near,n=t*Math.tan(kc*.5*this.fov)/this.zoom,i=2*n,r=this.aspect*i,s=-.5*r,o=this.view;if(this.view!==null&&this.view.enabled){let l=o.fullWidth,c=o.fullHeight;s+=o.offsetX*r/l,n-=o.offsetY*i/c,r*=o.width/l,i*=o.height/c}let a=this.filmOffset;a!==0&&(s+=t*a/this.getFilmWidth()),this.projectionMatrix.makePerspective(s,s+r,n,n-i,t,this.far,this.coordinateSystem,this.reversedDepth),this.projectionMatrixInverse.copy(this.projectionMatrix).invert()}toJSON(t){let n=super.toJSON(t);return n.object.fov=this.fov,n.object.zoom=this.zoom,n.object.near=this.near,n.object.far=this.far,n.object.focus=this.focus,n.object.aspect=this.aspect,this.view!==null&&(n.object.view=Object.assign({},this.view)),n.object.filmGauge=this.filmGauge,n.object.filmOffset=this.filmOffset,n}};var jd=class extends su{constructor(t=-1,n=1,i=1,r=-1,s=.1,o=2e3){super(),this.isOrthographicCamera=!0,this.type="OrthographicCamera",this.zoom=1,this.view=null,this.left=t,this.right=n,this.top=i,this.bottom=r,this.near=s,this.far=o,this.updateProjectionMatrix()}copy(t,n){return super.copy(t,n),this.left=t.left,this.right=t.right,this.top=t.top,this.bottom=t.bottom,this.near=t.near,this.far=t.far,this.zoom=t.zoom,this.view=t.view===null?null:Object.assign({},t.view),this}setViewOffset(t,n,i,r,s,o){this.view===null&&(this.view={enabled:!0,fullWidth:1,fullHeight:1,offsetX:0,offsetY:0,width:1,height:1}),this.view.enabled=!0,this.view.fullWidth=t,this.view.fullHeight=n,this.view.offsetX=i,this.view.offsetY=r,this.view.width=s,this.view.height=o,this.updateProjectionMatrix()}clearViewOffset(){this.view!==null&&(this.view.enabled=!1),this.updateProjectionMatrix()}updateProjectionMatrix(){let t=(this.right-this.left)/(2*this.zoom),n=(this.top-this.bottom)/(2*this.zoom),i=(this.right+this.left)/2,r=(this.top+this.bottom)/2,s=i-t,o=i+t,a=r+n,l=r-n;if(this.view!==null&&this.view.enabled){let c=(this.right-this.left)/this.view.fullWidth/this.zoom,u=(this.top-this.bottom)/this.view.fullHeight/this.zoom;s+=c*this.view.offsetX,o=s+c*this.view.width,a-=u*this.view.offsetY,l=a-u*this.view.height}this.projectionMatrix.makeOrthographic(s,o,a,l,this.near,this.far,this.coordinateSystem,this.reversedDepth),this.projectionMatrixInverse.copy(this.projectionMatrix).invert()}toJSON(t){let n=super.toJSON(t);return n.object.zoom=this.zoom,n.object.left=this.left,n.object.right=this.right,n.object.top=this.top,n.object.bottom=this.bottom,n.object.near=this.near,n.object.far=this.far,this.view!==null&&(n.object.view=Object.assign({},this.view)),n}};var ou=class extends Qe{constructor(){super(),this.isInstancedBufferGeometry=!0,this.type="InstancedBufferGeometry",this.instanceCount=1/0}copy(t){return super.copy(t),this.instanceCount=t.instanceCount,this}toJSON(){let t=super.toJSON();return t.instanceCount=this.instanceCount,t.isInstancedBufferGeometry=!0,t}},Ts=class extends Rd{constructor(t,n,i=1){super(t,n),this.isInstancedInterleavedBuffer=!0,this.meshPerAttribute=i}copy(t){return super.copy(t),this.meshPerAttribute=t.meshPerAttribute,this}clone(t){let n=super.clone(t);return n.meshPerAttribute=this.meshPerAttribute,n}toJSON(t){let n=super.toJSON(t);return n.isInstancedInterleavedBuffer=!0,n.meshPerAttribute=this.meshPerAttribute,n}};var Wa=-90,$a=1,rl=class extends _i{constructor(t,n,i){super(),this.type="CubeCamera",this.renderTarget=i,this.coordinateSystem=null,this.activeMipmapLevel=0;let r=new Sn(Wa,$a,t,n);r.layers=this.layers,this.add(r);let s=new Sn(Wa,$a,t,n);s.layers=this.layers,this.add(s);let o=new Sn(Wa,$a,t,n);o.layers=this.layers,this.add(o);let a=new Sn(Wa,$a,t,n);a.layers=this.layers,this.add(a);let l=new Sn(Wa,$a,t,n);l.layers=this.layers,this.add(l);let c=new Sn(Wa,$a,t,n);c.layers=this.layers,this.add(c)}updateCoordinateSystem(){let t=this.coordinateSystem,n=this.children.concat(),[i,r,s,o,a,l]=n;for(let c of n)this.remove(c);if(t===yi)i.up.set(0,1,0),i.lookAt(1,0,0),r.up.set(0,1,0),r.lookAt(-1,0,0),s.up.set(0,0,-1),s.lookAt(0,1,0),o.up.set(0,0,1),o.lookAt(0,-1,0),a.up.set(0,1,0),a.lookAt(0,0,1),l.up.set(0,1,0),l.lookAt(0,0,-1);else if(t===Gc)i.up.set(0,-1,0),i.lookAt(-1,0,0),r.up.set(0,-1,0),r.lookAt(1,0,0),s.up.set(0,0,1),s.lookAt(0,1,0),o.up.set(0,0,-1),o.lookAt(0,-1,0),a.up.set(0,-1,0),a.lookAt(0,0,1),l.up.set(0,-1,0),l.lookAt(0,0,-1);else throw new Error("THREE.CubeCamera.updateCoordinateSystem(): Invalid coordinate system: "+t);for(let c of n)this.add(c),c.updateMatrixWorld()}update(t,n){this.parent===null&&this.updateMatrixWorld();let{renderTarget:i,activeMipmapLevel:r}=this;this.coordinateSystem!==t.coordinateSystem&&(this.coordinateSystem=t.coordinateSystem,this.updateCoordinateSystem());let[s,o,a,l,c,u]=this.children,h=t.getRenderTarget(),f=t.getActiveCubeFace(),d=t.getActiveMipmapLevel(),p=t.xr.enabled;t.xr.enabled=!1;let y=i.texture.mipmapsAutoUpdate;i.texture.mipmapsAutoUpdate=!1;let m=!1;t.isWebGLRenderer===!0?m=t.state.buffers.depth.getReversed():m=t.reversedDepthBuffer,t.setRenderTarget(i,0,r),m&&t.autoClear===!1&&t.clearDepth(),t.render(n,s),t.setRenderTarget(i,1,r),m&&t.autoClear===!1&&t.clearDepth(),t.render(n,o),t.setRenderTarget(i,2,r),m&&t.autoClear===!1&&t.clearDepth(),t.render(n,a),t.setRenderTarget(i,3,r),m&&t.autoClear===!1&&t.clearDepth(),t.render(n,l),t.setRenderTarget(i,4,r),m&&t.autoClear===!1&&t.clearDepth(),t.render(n,c),i.texture.mipmapsAutoUpdate=y,t.setRenderTarget(i,5,r),m&&t.autoClear===!1&&t.clearDepth(),t.render(n,u),t.setRenderTarget(h,f,d),t.xr.enabled=p,i.texture.needsPMREMUpdate=!0}},Zd=class extends Sn{constructor(t=[]){super(),this.isArrayCamera=!0,this.isMultiViewCamera=!1,this.cameras=t,this.perCameraFrustumCulled=!1}};var Sv="\\[\\]\\.:\\/",x8=new RegExp("["+Sv+"]","g"),Ev="[^"+Sv+"]",v8="[^"+Sv.replace("\\.","")+"]",b8=/((?:WC+[\/:])*)/.source.replace("WC",Ev),M8=/(WCOD+)?/.source.replace("WCOD",v8),w8=/(?:\.(WC+)(?:\[(.+)\])?)?/.source.replace("WC",Ev),S8=/\.(WC+)(?:\[(.+)\])?/.source.replace("WC",Ev),E8=new RegExp("^"+b8+M8+w8+S8+"$"),T8=["material","materials","bones","map"],dd=["__proto__","constructor","prototype"],Hx=class{constructor(t,n,i){let r=i||be.parseTrackName(n);this._targetGroup=t,this._bindings=t.subscribe_(n,r)}getValue(t,n){this.bind();let i=this._targetGroup.nCachedObjects_,r=this._bindings[i];r!==void 0&&r.getValue(t,n)}setValue(t,n){let i=this._bindings;for(let r=this._targetGroup.nCachedObjects_,s=i.length;r!==s;++r)i[r].setValue(t,n)}bind(){let t=this._bindings;for(let n=this._targetGroup.nCachedObjects_,i=t.length;n!==i;++n)t[n].bind()}unbind(){let t=this._bindings;for(let n=this._targetGroup.nCachedObjects_,i=t.length;n!==i;++n)t[n].unbind()}},be=class e{constructor(t,n,i){this.path=n,this.parsedPath=i||e.parseTrackName(n),this.node=e.findNode(t,this.parsedPath.nodeName),this.rootNode=t,this.getValue=this._getValue_unbound,this.setValue=this._setValue_unbound}static create(t,n,i){return t&&t.isAnimationObjectGroup?new e.Composite(t,n,i):new e(t,n,i)}static sanitizeNodeName(t){return t.replace(/\s/g,"_").replace(x8,"")}static parseTrackName(t){let n=E8.exec(t);if(n===null)throw new Error("THREE.PropertyBinding: Cannot parse trackName: "+t);let i={nodeName:n[2],objectName:n[3],objectIndex:n[4],propertyName:n[5],propertyIndex:n[6]},r=i.nodeName&&i.nodeName.lastIndexOf(".");if(r!==void 0&&r!==-1){let s=i.nodeName.substring(r+1);T8.indexOf(s)!==-1&&(i.nodeName=i.nodeName.substring(0,r),i.objectName=s)}if(i.propertyName===null||i.propertyName.length===0)throw new Error("THREE.PropertyBinding: can not parse propertyName from trackName: "+t);return i}static findNode(t,n){if(n===void 0||n===""||n==="."||n===-1||n===t.name||n===t.uuid)return t;if(t.skeleton){let i=t.skeleton.getBoneByName(n);if(i!==void 0)return i}if(t.children){let i=function(s){for(let o=0;o<s.length;o++){let a=s[o];if(a.name===n||a.uuid===n)return a;let l=i(a.children);if(l)return l}return null},r=i(t.children);if(r)return r}return null}_getValue_unavailable(){}_setValue_unavailable(){}_getValue_direct(t,n){t[n]=this.targetObject[this.propertyName]}_getValue_array(t,n){let i=this.resolvedProperty;for(let r=0,s=i.length;r!==s;++r)t[n++]=i[r]}_getValue_arrayElement(t,n){t[n]=this.resolvedProperty[this.propertyIndex]}_getValue_toArray(t,n){this.resolvedProperty.toArray(t,n)}_setValue_direct(t,n){this.targetObject[this.propertyName]=t[n]}_setValue_direct_setNeedsUpdate(t,n){this.targetObject[this.propertyName]=t[n],this.targetObject.needsUpdate=!0}_setValue_direct_setMatrixWorldNeedsUpdate(t,n){this.targetObject[this.propertyName]=t[n],this.targetObject.matrixWorldNeedsUpdate=!0}_setValue_array(t,n){let i=this.resolvedProperty;for(let r=0,s=i.length;r!==s;++r)i[r]=t[n++]}_setValue_array_setNeedsUpdate(t,n){let i=this.resolvedProperty;for(let r=0,s=i.length;r!==s;++r)i[r]=t[n++];this.targetObject.needsUpdate=!0}_setValue_array_setMatrixWorldNeedsUpdate(t,n){let i=this.resolvedProperty;for(let r=0,s=i.length;r!==s;++r)i[r]=t[n++];this.targetObject.matrixWorldNeedsUpdate=!0}_setValue_arrayElement(t,n){this.resolvedProperty[this.propertyIndex]=t[n]}_setValue_arrayElement_setNeedsUpdate(t,n){this.resolvedProperty[this.propertyIndex]=t[n],this.targetObject.needsUpdate=!0}_setValue_arrayElement_setMatrixWorldNeedsUpdate(t,n){this.resolvedProperty[this.propertyIndex]=t[n],this.targetObject.matrixWorldNeedsUpdate=!0}_setValue_fromArray(t,n){this.resolvedProperty.fromArray(t,n)}_setValue_fromArray_setNeedsUpdate(t,n){this.resolvedProperty.fromArray(t,n),this.targetObject.needsUpdate=!0}_setValue_fromArray_setMatrixWorldNeedsUpdate(t,n){this.resolvedProperty.fromArray(t,n),this.targetObject.matrixWorldNeedsUpdate=!0}_getValue_unbound(t,n){this.bind(),this.getValue(t,n)}_setValue_unbound(t,n){this.bind(),this.setValue(t,n)}bind(){let t=this.node,n=this.parsedPath,i=n.objectName,r=n.propertyName,s=n.propertyIndex;if(t||(t=e.findNode(this.rootNode,n.nodeName),this.node=t),this.getValue=this._getValue_unavailable,this.setValue=this._setValue_unavailable,!t){Ft("PropertyBinding: No target node found for track: "+this.path+".");return}if(dd.includes(i)||dd.includes(n.objectIndex)||dd.includes(r)||dd.includes(s)){Bt("PropertyBinding: Can not bind to unsafe property for track: "+this.path+".");return}if(i){let c=n.objectIndex;switch(i){case"materials":if(!t.material){Bt("PropertyBinding: Can not bind to material as node does not have a material.",this);return}if(!t.material.materials){Bt("PropertyBinding: Can not bind to material.materials as node.material does not have a materials array.",this);return}t=t.material.materials;break;case"bones":if(!t.skeleton){Bt("PropertyBinding: Can not bind to bones as node does not have a skeleton.",this);return}t=t.skeleton.bones;for(let u=0;u<t.length;u++)if(t[u].name===c){c=u;break}break;case"map":if("map"in t){t=t.map;break}if(!t.material){Bt("PropertyBinding: Can not bind to material as node does not have a material.",this);return}if(!t.material.map){Bt("PropertyBinding: Can not bind to material.map as node.material does not have a map.",this);return}t=t.material.map;break;default:if(t[i]===void 0){Bt("PropertyBinding: Can not bind to objectName of node undefined.",this);return}t=t[i]}if(c!==void 0){if(t[c]===void 0){Bt("PropertyBinding: Trying to bind to objectIndex of objectName, but is undefined.",this,t);return}t=t[c]}}let o=t[r];if(o===void 0){let c=n.nodeName;Bt("PropertyBinding: Trying to update property for track: "+c+"."+r+" but it wasn't found.",t);return}let a=this.Versioning.None;this.targetObject=t,t.isMaterial===!0?a=this.Versioning.NeedsUpdate:t.isObject3D===!0&&(a=this.Versioning.MatrixWorldNeedsUpdate);let l=this.BindingType.Direct;if(s!==void 0){if(r==="morphTargetInfluences"){if(!t.geometry){Bt("PropertyBinding: Can not bind to morphTargetInfluences because node does not have a geometry.",this);return}if(!t.geometry.morphAttributes){Bt("PropertyBinding: Can not bind to morphTargetInfluences because node does not have a geometry.morphAttributes.",this);return}t.morphTargetDictionary[s]!==void 0&&(s=t.morphTargetDictionary[s])}if(o[s]===void 0){Bt("PropertyBinding: Trying to update property index for track: "+this.path+" but it wasn't found.",t);return}l=this.BindingType.ArrayElement,this.resolvedProperty=o,this.propertyIndex=s}else o.fromArray!==void 0&&o.toArray!==void 0?(l=this.BindingType.HasFromToArray,this.resolvedProperty=o):Array.isArray(o)?(l=this.BindingType.EntireArray,this.resolvedProperty=o):this.propertyName=r;this.getValue=this.GetterByBindingType[l],this.setValue=this.SetterByBindingTypeAndVersioning[l][a]}unbind(){this.node=null,this.getValue=this._getValue_unbound,this.setValue=this._setValue_unbound}};be.Composite=Hx;be.prototype.BindingType={Direct:0,EntireArray:1,ArrayElement:2,HasFromToArray:3};be.prototype.Versioning={None:0,NeedsUpdate:1,MatrixWorldNeedsUpdate:2};be.prototype.GetterByBindingType=[be.prototype._getValue_direct,be.prototype._getValue_array,be.prototype._getValue_arrayElement,be.prototype._getValue_toArray];be.prototype.SetterByBindingTypeAndVersioning=[[be.prototype._setValue_direct,be.prototype._setValue_direct_setNeedsUpdate,be.prototype._setValue_direct_setMatrixWorldNeedsUpdate],[be.prototype._setValue_array,be.prototype._setValue_array_setNeedsUpdate,be.prototype._setValue_array_setMatrixWorldNeedsUpdate],[be.prototype._setValue_arrayElement,be.prototype._setValue_arrayElement_setNeedsUpdate,be.prototype._setValue_arrayElement_setMatrixWorldNeedsUpdate],[be.prototype._setValue_fromArray,be.prototype._setValue_fromArray_setNeedsUpdate,be.prototype._setValue_fromArray_setMatrixWorldNeedsUpdate]];var xX=new Float32Array(1);var As=class{constructor(t=1,n=0,i=0){this.radius=t,this.phi=n,this.theta=i}set(t,n,i){return this.radius=t,this.phi=n,this.theta=i,this}copy(t){return this.radius=t.radius,this.phi=t.phi,this.theta=t.theta,this}makeSafe(){return this.phi=$t(this.phi,1e-6,Math.PI-1e-6),this}setFromVector3(t){return this.setFromCartesianCoords(t.x,t.y,t.z)}setFromCartesianCoords(t,n,i){return this.radius=Math.sqrt(t*t+n*n+i*i),this.radius===0?(this.theta=0,this.phi=0):(this.theta=Math.atan2(t,i),this.phi=Math.acos($t(n/this.radius,-1,1))),this}clone(){return new this.constructor().copy(this)}};var Wx=class{static{this.prototype.isMatrix2=!0}constructor(t,n,i,r){this.elements=[1,0,0,1],t!==void 0&&this.set(t,n,i,r)}identity(){return this.set(1,0,0,1),this}fromArray(t,n=0){for(let i=0;i<4;i++)this.elements[i]=t[i+n];return this}set(t,n,i,r){let s=this.elements;return s[0]=t,s[2]=n,s[1]=i,s[3]=r,this}};var T3=new z,pd=new z,Xa=new z,qa=new z,Fx=new z,A8=new z,C8=new z,au=class{constructor(t=new z,n=new z){this.start=t,this.end=n}set(t,n){return this.start.copy(t),this.end.copy(n),this}copy(t){return this.start.copy(t.start),this.end.copy(t.end),this}getCenter(t){return t.addVectors(this.start,this.end).multiplyScalar(.5)}delta(t){return t.subVectors(this.end,this.start)}distanceSq(){return this.start.distanceToSquared(this.end)}distance(){return this.start.distanceTo(this.end)}at(t,n){return this.delta(n).multiplyScalar(t).add(this.start)}closestPointToPointParameter(t,n){T3.subVectors(t,this.start),pd.subVectors(this.end,this.start);let i=pd.dot(pd);if(i===0)return 0;let s=pd.dot(T3)/i;return n&&(s=$t(s,0,1)),s}closestPointToPoint(t,n,i){let r=this.closestPointToPointParameter(t,n);return this.delta(i).multiplyScalar(r).add(this.start)}distanceSqToLine3(t,n=A8,i=C8){let r=10000000000000001e-32,s,o,a=this.start,l=t.start,c=this.end,u=t.end;Xa.subVectors(c,a),qa.subVectors(u,l),Fx.subVectors(a,l);let h=Xa.dot(Xa),f=qa.dot(qa),d=qa.dot(Fx);if(h<=r&&f<=r)return n.copy(a),i.copy(l),n.distanceToSquared(i);if(h<=r)s=0,o=d/f,o=$t(o,0,1);else{let p=Xa.dot(Fx);if(f<=r)o=0,s=$t(-p/h,0,1);else{let y=Xa.dot(qa),m=h*f-y*y;m!==0?s=$t((y*d-p*f)/m,0,1):s=0,o=(y*s+d)/f,o<0?(o=0,s=$t(-p/h,0,1)):o>1&&(o=1,s=$t((y-p)/h,0,1))}}return n.copy(a).addScaledVector(Xa,s),i.copy(l).addScaledVector(qa,o),n.distanceToSquared(i)}applyMatrix4(t){return this.start.applyMatrix4(t),this.end.applyMatrix4(t),this}equals(t){return t.start.equals(this.start)&&t.end.equals(this.end)}clone(){return new this.constructor().copy(this)}};var lu=class extends ki{constructor(t,n=null){super(),this.object=t,this.domElement=n,this.enabled=!0,this.state=-1,this.keys={},this.mouseButtons={LEFT:null,MIDDLE:null,RIGHT:null},this.touches={ONE:null,TWO:null}}connect(t){this.domElement!==null&&this.disconnect(),this.domElement=t}disconnect(){}dispose(){}update(){}};function Tv(e,t,n,i){let r=R8(i);switch(n){case fv:return e*t;case dv:return e*t/r.components*r.byteLength;case ep:return e*t/r.components*r.byteLength;case Ls:return e*t*2/r.components*r.byteLength;case np:return e*t*2/r.components*r.byteLength;case hv:return e*t*3/r.components*r.byteLength;case Gi:return e*t*4/r.components*r.byteLength;case ip:return e*t*4/r.components*r.byteLength;case hu:case du:return Math.floor((e+3)/4)*Math.floor((t+3)/4)*8;case pu:case mu:return Math.floor((e+3)/4)*Math.floor((t+3)/4)*16;case sp:case ap:return Math.max(e,16)*Math.max(t,8)/4;case rp:case op:return Math.max(e,8)*Math.max(t,8)/2;case lp:case cp:case fp:case hp:return Math.floor((e+3)/4)*Math.floor((t+3)/4)*8;case up:case gu:case dp:return Math.floor((e+3)/4)*Math.floor((t+3)/4)*16;case pp:return Math.floor((e+3)/4)*Math.floor((t+3)/4)*16;case mp:return Math.floor((e+4)/5)*Math.floor((t+3)/4)*16;case gp:return Math.floor((e+4)/5)*Math.floor((t+4)/5)*16;case yp:return Math.floor((e+5)/6)*Math.floor((t+4)/5)*16;case _p:return Math.floor((e+5)/6)*Math.floor((t+5)/6)*16;case xp:return Math.floor((e+7)/8)*Math.floor((t+4)/5)*16;case vp:return Math.floor((e+7)/8)*Math.floor((t+5)/6)*16;case bp:return Math.floor((e+7)/8)*Math.floor((t+7)/8)*16;case Mp:return Math.floor((e+9)/10)*Math.floor((t+4)/5)*16;case wp:return Math.floor((e+9)/10)*Math.floor((t+5)/6)*16;case Sp:return Math.floor((e+9)/10)*Math.floor((t+7)/8)*16;case Ep:return Math.floor((e+9)/10)*Math.floor((t+9)/10)*16;case Tp:return Math.floor((e+11)/12)*Math.floor((t+9)/10)*16;case Ap:return Math.floor((e+11)/12)*Math.floor((t+11)/12)*16;case Cp:case Rp:case Pp:return Math.ceil(e/4)*Math.ceil(t/4)*16;case Ip:case Lp:return Math.ceil(e/4)*Math.ceil(t/4)*8;case yu:case Np:return Math.ceil(e/4)*Math.ceil(t/4)*16}throw new Error(`Unable to determine texture byte length for ${n} format.`)}function R8(e){switch(e){case ni:case av:return{byteLength:1,components:1};case al:case lv:case Vi:return{byteLength:2,components:1};case Qd:case tp:return{byteLength:2,components:4};case zi:case Jd:case vi:return{byteLength:4,components:1};case cv:case uv:return{byteLength:4,components:3}}throw new Error(`THREE.TextureUtils: Unknown texture type ${e}.`)}typeof __THREE_DEVTOOLS__<"u"&&__THREE_DEVTOOLS__.dispatchEvent(new CustomEvent("register",{detail:{revision:"188"}}));typeof window<"u"&&(window.__THREE__?Ft("WARNING: Multiple instances of Three.js being imported."):window.__THREE__="188");function NC(){let e=null,t=!1,n=null,i=null;function r(s,o){i=e.requestAnimationFrame(r),n(s,o)}return{start:function(){t!==!0&&n!==null&&e!==null&&(i=e.requestAnimationFrame(r),t=!0)},stop:function(){e!==null&&e.cancelAnimationFrame(i),t=!1},setAnimationLoop:function(s){n=s},setContext:function(s){e=s}}}function I8(e){let t=new WeakMap;function n(l,c){let u=l.array,h=l.usage,f=u.byteLength,d=e.createBuffer();e.bindBuffer(c,d),e.bufferData(c,u,h),l.onUploadCallback();let p;if(u instanceof Float32Array)p=e.FLOAT;else if(typeof Float16Array<"u"&&u instanceof Float16Array)p=e.HALF_FLOAT;else if(u instanceof Uint16Array)p=e.UNSIGNED_SHORT;else if(u instanceof Int16Array)p=e.SHORT;else if(u instanceof Uint32Array)p=e.UNSIGNED_INT;else if(u instanceof Int32Array)p=e.INT;else if(u instanceof Int8Array)p=e.BYTE;else if(u instanceof Uint8Array)p=e.UNSIGNED_BYTE;else if(u instanceof Uint8ClampedArray)p=e.UNSIGNED_BYTE;else throw new Error("THREE.WebGLAttributes: Unsupported buffer data format: "+u);return{buffer:d,type:p,bytesPerElement:u.BYTES_PER_ELEMENT,version:l.version,size:f}}function i(l,c,u){let h=c.array,f=c.updateRanges;if(e.bindBuffer(u,l),f.length===0)e.bufferSubData(u,0,h);else{f.sort(r);let d=0;for(let p=1;p<f.length;p++){let y=f[d],m=f[p];m.start<=y.start+y.count+1?y.count=Math.max(y.count,m.start+m.count-y.start):(++d,f[d]=m)}f.length=d+1;for(let p=0,y=f.length;p<y;p++){let m=f[p];e.bufferSubData(u,m.start*h.BYTES_PER_ELEMENT,h,m.start,m.count)}c.clearUpdateRanges()}c.onUploadCallback()}function r(l,c){return l.start-c.start}function s(l){return l.isInterleavedBufferAttribute&&(l=l.data),t.get(l)}function o(l){l.isInterleavedBufferAttribute&&(l=l.data);let c=t.get(l);c&&(e.deleteBuffer(c.buffer),t.delete(l))}function a(l,c){if(l.isInterleavedBufferAttribute&&(l=l.data),l.isGLBufferAttribute){let h=t.get(l);(!h||h.version<l.version)&&t.set(l,{buffer:l.buffer,type:l.type,bytesPerElement:l.elementSize,version:l.version});return}let u=t.get(l);if(u===void 0)t.set(l,n(l,c));else if(u.version<l.version){if(u.size!==l.array.byteLength)throw new Error("THREE.WebGLAttributes: The size of the buffer attribute's array buffer does not match the original size. Resizing buffer attributes is not supported.");i(u.buffer,l,c),u.version=l.version}}return{get:s,remove:o,update:a}}var L8=`#ifdef USE_ALPHAHASH
	if ( diffuseColor.a < getAlphaHashThreshold( vPosition ) ) discard;
#endif`,N8=`#ifdef USE_ALPHAHASH
	const float ALPHA_HASH_SCALE = 0.05;
	float hash2D( vec2 value ) {
		return fract( 1.0e4 * sin( 17.0 * value.x + 0.1 * value.y ) * ( 0.1 + abs( sin( 13.0 * value.y + value.x ) ) ) );
	}
	float hash3D( vec3 value ) {
		return hash2D( vec2( hash2D( value.xy ), value.z ) );
	}
	float getAlphaHashThreshold( vec3 position ) {
		float maxDeriv = max(
			length( dFdx( position.xyz ) ),
			length( dFdy( position.xyz ) )
		);
		float pixScale = 1.0 / ( ALPHA_HASH_SCALE * maxDeriv );
		vec2 pixScales = vec2(
			exp2( floor( log2( pixScale ) ) ),
			exp2( ceil( log2( pixScale ) ) )
		);
		vec2 alpha = vec2(
			hash3D( floor( pixScales.x * position.xyz ) ),
			hash3D( floor( pixScales.y * position.xyz ) )
		);
		float lerpFactor = fract( log2( pixScale ) );
		float x = ( 1.0 - lerpFactor ) * alpha.x + lerpFactor * alpha.y;
		float a = min( lerpFactor, 1.0 - lerpFactor );
		vec3 cases = vec3(
			x * x / ( 2.0 * a * ( 1.0 - a ) ),
			( x - 0.5 * a ) / ( 1.0 - a ),
			1.0 - ( ( 1.0 - x ) * ( 1.0 - x ) / ( 2.0 * a * ( 1.0 - a ) ) )
		);
		float threshold = ( x < ( 1.0 - a ) )
			? ( ( x < a ) ? cases.x : cases.y )
			: cases.z;
		return clamp( threshold , 1.0e-6, 1.0 );
	}
#endif`,D8=`#ifdef USE_ALPHAMAP
	diffuseColor.a *= texture2D( alphaMap, vAlphaMapUv ).g;
#endif`,O8=`#ifdef USE_ALPHAMAP
	uniform sampler2D alphaMap;
#endif`,U8=`#ifdef USE_ALPHATEST
	#ifdef ALPHA_TO_COVERAGE
	diffuseColor.a = smoothstep( alphaTest, alphaTest + fwidth( diffuseColor.a ), diffuseColor.a );
	if ( diffuseColor.a == 0.0 ) discard;
	#else
	if ( diffuseColor.a < alphaTest ) discard;
	#endif
#endif`,F8=`#ifdef USE_ALPHATEST
	uniform float alphaTest;
#endif`,k8=`#ifdef USE_AOMAP
	float ambientOcclusion = ( texture2D( aoMap, vAoMapUv ).r - 1.0 ) * aoMapIntensity + 1.0;
	#if defined( STANDARD )
		reflectedLight.indirectDiffuse *= computeMultiBounceOcclusion( ambientOcclusion, material.diffuseContribution );
	#else
		reflectedLight.indirectDiffuse *= ambientOcclusion;
	#endif
	#if defined( USE_CLEARCOAT ) 
		clearcoatSpecularIndirect *= computeSpecularOcclusion( saturate( dot( geometryClearcoatNormal, geometryViewDir ) ), ambientOcclusion, material.clearcoatRoughness );
	#endif
	#if defined( USE_SHEEN ) 
		sheenSpecularIndirect *= ambientOcclusion;
	#endif
	#if defined( STANDARD )
		float dotNV = saturate( dot( geometryNormal, geometryViewDir ) );
		float specularOcclusion = computeSpecularOcclusion( dotNV, ambientOcclusion, material.roughness );
		reflectedLight.indirectSpecular *= computeMultiBounceOcclusion( specularOcclusion, material.specularColorBlended );
	#endif
#endif`,B8=`#ifdef USE_AOMAP
	uniform sampler2D aoMap;
	uniform float aoMapIntensity;
#endif`,z8=`#ifdef USE_BATCHING
	#if ! defined( GL_ANGLE_multi_draw )
	#define gl_DrawID _gl_DrawID
	uniform int _gl_DrawID;
	#endif
	uniform highp sampler2D batchingTexture;
	uniform highp usampler2D batchingIdTexture;
	mat4 getBatchingMatrix( const in float i ) {
		int size = textureSize( batchingTexture, 0 ).x;
		int j = int( i ) * 4;
		int x = j % size;
		int y = j / size;
		vec4 v1 = texelFetch( batchingTexture, ivec2( x, y ), 0 );
		vec4 v2 = texelFetch( batchingTexture, ivec2( x + 1, y ), 0 );
		vec4 v3 = texelFetch( batchingTexture, ivec2( x + 2, y ), 0 );
		vec4 v4 = texelFetch( batchingTexture, ivec2( x + 3, y ), 0 );
		return mat4( v1, v2, v3, v4 );
	}
	float getIndirectIndex( const in int i ) {
		int size = textureSize( batchingIdTexture, 0 ).x;
		int x = i % size;
		int y = i / size;
		return float( texelFetch( batchingIdTexture, ivec2( x, y ), 0 ).r );
	}
#endif
#ifdef USE_BATCHING_COLOR
	uniform sampler2D batchingColorTexture;
	vec4 getBatchingColor( const in float i ) {
		int size = textureSize( batchingColorTexture, 0 ).x;
		int j = int( i );
		int x = j % size;
		int y = j / size;
		return texelFetch( batchingColorTexture, ivec2( x, y ), 0 );
	}
#endif`,V8=`#ifdef USE_BATCHING
	mat4 batchingMatrix = getBatchingMatrix( getIndirectIndex( gl_DrawID ) );
#endif`,G8=`vec3 transformed = vec3( position );
#ifdef USE_ALPHAHASH
	vPosition = vec3( position );
#endif`,H8=`vec3 objectNormal = vec3( normal );
#ifdef USE_TANGENT
	vec3 objectTangent = vec3( tangent.xyz );
#endif`,W8=`float G_BlinnPhong_Implicit( ) {
	return 0.25;
}
float D_BlinnPhong( const in float shininess, const in float dotNH ) {
	return RECIPROCAL_PI * ( shininess * 0.5 + 1.0 ) * pow( dotNH, shininess );
}
vec3 BRDF_BlinnPhong( const in vec3 lightDir, const in vec3 viewDir, const in vec3 normal, const in vec3 specularColor, const in float shininess ) {
	vec3 halfDir = normalize( lightDir + viewDir );
	float dotNH = saturate( dot( normal, halfDir ) );
	float dotVH = saturate( dot( viewDir, halfDir ) );
	vec3 F = F_Schlick( specularColor, 1.0, dotVH );
	float G = G_BlinnPhong_Implicit( );
	float D = D_BlinnPhong( shininess, dotNH );
	return F * ( G * D );
} // validated`,$8=`#ifdef USE_IRIDESCENCE
	const mat3 XYZ_TO_REC709 = mat3(
		 3.2404542, -0.9692660,  0.0556434,
		-1.5371385,  1.8760108, -0.2040259,
		-0.4985314,  0.0415560,  1.0572252
	);
	vec3 Fresnel0ToIor( vec3 fresnel0 ) {
		vec3 sqrtF0 = sqrt( fresnel0 );
		return ( vec3( 1.0 ) + sqrtF0 ) / ( vec3( 1.0 ) - sqrtF0 );
	}
	vec3 IorToFresnel0( vec3 transmittedIor, float incidentIor ) {
		return pow2( ( transmittedIor - vec3( incidentIor ) ) / ( transmittedIor + vec3( incidentIor ) ) );
	}
	float IorToFresnel0( float transmittedIor, float incidentIor ) {
		return pow2( ( transmittedIor - incidentIor ) / ( transmittedIor + incidentIor ));
	}
	vec3 evalSensitivity( float OPD, vec3 shift ) {
		float phase = 2.0 * PI * OPD * 1.0e-9;
		vec3 val = vec3( 5.4856e-13, 4.4201e-13, 5.2481e-13 );
		vec3 pos = vec3( 1.6810e+06, 1.7953e+06, 2.2084e+06 );
		vec3 var = vec3( 4.3278e+09, 9.3046e+09, 6.6121e+09 );
		vec3 xyz = val * sqrt( 2.0 * PI * var ) * cos( pos * phase + shift ) * exp( - pow2( phase ) * var );
		xyz.x += 9.7470e-14 * sqrt( 2.0 * PI * 4.5282e+09 ) * cos( 2.2399e+06 * phase + shift[ 0 ] ) * exp( - 4.5282e+09 * pow2( phase ) );
		xyz /= 1.0685e-7;
		vec3 rgb = XYZ_TO_REC709 * xyz;
		return rgb;
	}
	vec3 evalIridescence( float outsideIOR, float eta2, float cosTheta1, float thinFilmThickness, vec3 baseF0 ) {
		vec3 I;
		float iridescenceIOR = mix( outsideIOR, eta2, smoothstep( 0.0, 0.03, thinFilmThickness ) );
		float sinTheta2Sq = pow2( outsideIOR / iridescenceIOR ) * ( 1.0 - pow2( cosTheta1 ) );
		float cosTheta2Sq = 1.0 - sinTheta2Sq;
		if ( cosTheta2Sq < 0.0 ) {
			return vec3( 1.0 );
		}
		float cosTheta2 = sqrt( cosTheta2Sq );
		float R0 = IorToFresnel0( iridescenceIOR, outsideIOR );
		float R12 = F_Schlick( R0, 1.0, cosTheta1 );
		float T121 = 1.0 - R12;
		float phi12 = 0.0;
		if ( iridescenceIOR < outsideIOR ) phi12 = PI;
		float phi21 = PI - phi12;
		vec3 baseIOR = Fresnel0ToIor( clamp( baseF0, 0.0, 0.9999 ) );		vec3 R1 = IorToFresnel0( baseIOR, iridescenceIOR );
		vec3 R23 = F_Schlick( R1, 1.0, cosTheta2 );
		vec3 phi23 = vec3( 0.0 );
		if ( baseIOR[ 0 ] < iridescenceIOR ) phi23[ 0 ] = PI;
		if ( baseIOR[ 1 ] < iridescenceIOR ) phi23[ 1 ] = PI;
		if ( baseIOR[ 2 ] < iridescenceIOR ) phi23[ 2 ] = PI;
		float OPD = 2.0 * iridescenceIOR * thinFilmThickness * cosTheta2;
		vec3 phi = vec3( phi21 ) + phi23;
		vec3 R123 = clamp( R12 * R23, 1e-5, 0.9999 );
		vec3 r123 = sqrt( R123 );
		vec3 Rs = pow2( T121 ) * R23 / ( vec3( 1.0 ) - R123 );
		vec3 C0 = R12 + Rs;
		I = C0;
		vec3 Cm = Rs - T121;
		for ( int m = 1; m <= 2; ++ m ) {
			Cm *= r123;
			vec3 Sm = 2.0 * evalSensitivity( float( m ) * OPD, float( m ) * phi );
			I += Cm * Sm;
		}
		return max( I, vec3( 0.0 ) );
	}
#endif`,X8=`#ifdef USE_BUMPMAP
	uniform sampler2D bumpMap;
	uniform float bumpScale;
	vec2 dHdxy_fwd() {
		vec2 dSTdx = dFdx( vBumpMapUv );
		vec2 dSTdy = dFdy( vBumpMapUv );
		float Hll = bumpScale * texture2D( bumpMap, vBumpMapUv ).x;
		float dBx = bumpScale * texture2D( bumpMap, vBumpMapUv + dSTdx ).x - Hll;
		float dBy = bumpScale * texture2D( bumpMap, vBumpMapUv + dSTdy ).x - Hll;
		return vec2( dBx, dBy );
	}
	vec3 perturbNormalArb( vec3 surf_pos, vec3 surf_norm, vec2 dHdxy, float faceDirection ) {
		vec3 vSigmaX = normalize( dFdx( surf_pos.xyz ) );
		vec3 vSigmaY = normalize( dFdy( surf_pos.xyz ) );
		vec3 vN = surf_norm;
		vec3 R1 = cross( vSigmaY, vN );
		vec3 R2 = cross( vN, vSigmaX );
		float fDet = dot( vSigmaX, R1 ) * faceDirection;
		vec3 vGrad = sign( fDet ) * ( dHdxy.x * R1 + dHdxy.y * R2 );
		return normalize( abs( fDet ) * surf_norm - vGrad );
	}
#endif`,q8=`#if NUM_CLIPPING_PLANES > 0
	vec4 plane;
	#ifdef ALPHA_TO_COVERAGE
		float distanceToPlane, distanceGradient;
		float clipOpacity = 1.0;
		#pragma unroll_loop_start
		for ( int i = 0; i < UNION_CLIPPING_PLANES; i ++ ) {
			plane = clippingPlanes[ i ];
			distanceToPlane = - dot( vClipPosition, plane.xyz ) + plane.w;
			distanceGradient = fwidth( distanceToPlane ) / 2.0;
			clipOpacity *= smoothstep( - distanceGradient, distanceGradient, distanceToPlane );
			if ( clipOpacity == 0.0 ) discard;
		}
		#pragma unroll_loop_end
		#if UNION_CLIPPING_PLANES < NUM_CLIPPING_PLANES
			float unionClipOpacity = 1.0;
			#pragma unroll_loop_start
			for ( int i = UNION_CLIPPING_PLANES; i < NUM_CLIPPING_PLANES; i ++ ) {
				plane = clippingPlanes[ i ];
				distanceToPlane = - dot( vClipPosition, plane.xyz ) + plane.w;
				distanceGradient = fwidth( distanceToPlane ) / 2.0;
				unionClipOpacity *= 1.0 - smoothstep( - distanceGradient, distanceGradient, distanceToPlane );
			}
			#pragma unroll_loop_end
			clipOpacity *= 1.0 - unionClipOpacity;
		#endif
		diffuseColor.a *= clipOpacity;
		if ( diffuseColor.a == 0.0 ) discard;
	#else
		#pragma unroll_loop_start
		for ( int i = 0; i < UNION_CLIPPING_PLANES; i ++ ) {
			plane = clippingPlanes[ i ];
			if ( dot( vClipPosition, plane.xyz ) > plane.w ) discard;
		}
		#pragma unroll_loop_end
		#if UNION_CLIPPING_PLANES < NUM_CLIPPING_PLANES
			bool clipped = true;
			#pragma unroll_loop_start
			for ( int i = UNION_CLIPPING_PLANES; i < NUM_CLIPPING_PLANES; i ++ ) {
				plane = clippingPlanes[ i ];
				clipped = ( dot( vClipPosition, plane.xyz ) > plane.w ) && clipped;
			}
			#pragma unroll_loop_end
			if ( clipped ) discard;
		#endif
	#endif
#endif`,Y8=`#if NUM_CLIPPING_PLANES > 0
	varying vec3 vClipPosition;
	uniform vec4 clippingPlanes[ NUM_CLIPPING_PLANES ];
#endif`,j8=`#if NUM_CLIPPING_PLANES > 0
	varying vec3 vClipPosition;
#endif`,Z8=`#if NUM_CLIPPING_PLANES > 0
	vClipPosition = - mvPosition.xyz;
#endif`,K8=`#if defined( USE_COLOR ) || defined( USE_COLOR_ALPHA )
	diffuseColor *= vColor;
#endif`,J8=`#if defined( USE_COLOR ) || defined( USE_COLOR_ALPHA )
	varying vec4 vColor;
#endif`,Q8=`#if defined( USE_COLOR ) || defined( USE_COLOR_ALPHA ) || defined( USE_INSTANCING_COLOR ) || defined( USE_BATCHING_COLOR )
	varying vec4 vColor;
#endif`,tz=`#if defined( USE_COLOR ) || defined( USE_COLOR_ALPHA ) || defined( USE_INSTANCING_COLOR ) || defined( USE_BATCHING_COLOR )
	vColor = vec4( 1.0 );
#endif
#ifdef USE_COLOR_ALPHA
	vColor *= color;
#elif defined( USE_COLOR )
	vColor.rgb *= color;
#endif
#ifdef USE_INSTANCING_COLOR
	vColor.rgb *= instanceColor.rgb;
#endif
#ifdef USE_BATCHING_COLOR
	vColor *= getBatchingColor( getIndirectIndex( gl_DrawID ) );
#endif`,ez=`#define PI 3.141592653589793
#define PI2 6.283185307179586
#define PI_HALF 1.5707963267948966
#define RECIPROCAL_PI 0.3183098861837907
#define RECIPROCAL_PI2 0.15915494309189535
#define EPSILON 1e-6
#ifndef saturate
#define saturate( a ) clamp( a, 0.0, 1.0 )
#endif
#define whiteComplement( a ) ( 1.0 - saturate( a ) )
float pow2( const in float x ) { return x*x; }
vec3 pow2( const in vec3 x ) { return x*x; }
float pow3( const in float x ) { return x*x*x; }
float pow4( const in float x ) { float x2 = x*x; return x2*x2; }
float max3( const in vec3 v ) { return max( max( v.x, v.y ), v.z ); }
float average( const in vec3 v ) { return dot( v, vec3( 0.3333333 ) ); }
highp float rand( const in vec2 uv ) {
	const highp float a = 12.9898, b = 78.233, c = 43758.5453;
	highp float dt = dot( uv.xy, vec2( a,b ) ), sn = mod( dt, PI );
	return fract( sin( sn ) * c );
}
#ifdef HIGH_PRECISION
	float precisionSafeLength( vec3 v ) { return length( v ); }
#else
	float precisionSafeLength( vec3 v ) {
		float maxComponent = max3( abs( v ) );
		return length( v / maxComponent ) * maxComponent;
	}
#endif
struct IncidentLight {
	vec3 color;
	vec3 direction;
	bool visible;
};
struct ReflectedLight {
	vec3 directDiffuse;
	vec3 directSpecular;
	vec3 indirectDiffuse;
	vec3 indirectSpecular;
};
#ifdef USE_ALPHAHASH
	varying vec3 vPosition;
#endif
vec3 transformDirection( in vec3 dir, in mat4 matrix ) {
	return normalize( ( matrix * vec4( dir, 0.0 ) ).xyz );
}
#define inverseTransformDirection transformDirectionByInverseViewMatrix
vec3 transformNormalByInverseViewMatrix( in vec3 normal, in mat4 viewMatrix ) {
	return normalize( ( vec4( normal, 0.0 ) * viewMatrix ).xyz );
}
vec3 transformDirectionByInverseViewMatrix( in vec3 dir, in mat4 viewMatrix ) {
	return normalize( ( vec4( dir, 0.0 ) * viewMatrix ).xyz );
}
bool isPerspectiveMatrix( mat4 m ) {
	return m[ 2 ][ 3 ] == - 1.0;
}
vec2 equirectUv( in vec3 dir ) {
	float u = atan( dir.z, dir.x ) * RECIPROCAL_PI2 + 0.5;
	float v = asin( clamp( dir.y, - 1.0, 1.0 ) ) * RECIPROCAL_PI + 0.5;
	return vec2( u, v );
}
vec3 BRDF_Lambert( const in vec3 diffuseColor ) {
	return RECIPROCAL_PI * diffuseColor;
}
vec3 F_Schlick( const in vec3 f0, const in float f90, const in float dotVH ) {
	float fresnel = exp2( ( - 5.55473 * dotVH - 6.98316 ) * dotVH );
	return f0 * ( 1.0 - fresnel ) + ( f90 * fresnel );
}
float F_Schlick( const in float f0, const in float f90, const in float dotVH ) {
	float fresnel = exp2( ( - 5.55473 * dotVH - 6.98316 ) * dotVH );
	return f0 * ( 1.0 - fresnel ) + ( f90 * fresnel );
} // validated`,nz=`vec3 transformedNormal = objectNormal;
#ifdef USE_TANGENT
	vec3 transformedTangent = objectTangent;
#endif
#ifdef USE_BATCHING
	mat3 bm = mat3( batchingMatrix );
	transformedNormal /= vec3( dot( bm[ 0 ], bm[ 0 ] ), dot( bm[ 1 ], bm[ 1 ] ), dot( bm[ 2 ], bm[ 2 ] ) );
	transformedNormal = bm * transformedNormal;
	#ifdef USE_TANGENT
		transformedTangent = bm * transformedTangent;
	#endif
#endif
#ifdef USE_INSTANCING
	mat3 im = mat3( instanceMatrix );
	transformedNormal /= vec3( dot( im[ 0 ], im[ 0 ] ), dot( im[ 1 ], im[ 1 ] ), dot( im[ 2 ], im[ 2 ] ) );
	transformedNormal = im * transformedNormal;
	#ifdef USE_TANGENT
		transformedTangent = im * transformedTangent;
	#endif
#endif
transformedNormal = normalMatrix * transformedNormal;
#ifdef FLIP_SIDED
	transformedNormal = - transformedNormal;
#endif
#ifdef USE_TANGENT
	transformedTangent = ( modelViewMatrix * vec4( transformedTangent, 0.0 ) ).xyz;
#endif`,iz=`#ifdef USE_DISPLACEMENTMAP
	uniform sampler2D displacementMap;
	uniform float displacementScale;
	uniform float displacementBias;
#endif`,rz=`#ifdef USE_DISPLACEMENTMAP
	transformed += normalize( objectNormal ) * ( texture2D( displacementMap, vDisplacementMapUv ).x * displacementScale + displacementBias );
#endif`,sz=`#ifdef USE_EMISSIVEMAP
	vec4 emissiveColor = texture2D( emissiveMap, vEmissiveMapUv );
	#ifdef DECODE_VIDEO_TEXTURE_EMISSIVE
		emissiveColor = sRGBTransferEOTF( emissiveColor );
	#endif
	totalEmissiveRadiance *= emissiveColor.rgb;
#endif`,oz=`#ifdef USE_EMISSIVEMAP
	uniform sampler2D emissiveMap;
#endif`,az="gl_FragColor = linearToOutputTexel( gl_FragColor );",lz=`vec4 LinearTransferOETF( in vec4 value ) {
	return value;
}
vec4 sRGBTransferEOTF( in vec4 value ) {
	return vec4( mix( pow( value.rgb * 0.9478672986 + vec3( 0.0521327014 ), vec3( 2.4 ) ), value.rgb * 0.0773993808, vec3( lessThanEqual( value.rgb, vec3( 0.04045 ) ) ) ), value.a );
}
vec4 sRGBTransferOETF( in vec4 value ) {
	return vec4( mix( pow( value.rgb, vec3( 0.41666 ) ) * 1.055 - vec3( 0.055 ), value.rgb * 12.92, vec3( lessThanEqual( value.rgb, vec3( 0.0031308 ) ) ) ), value.a );
}`,cz=`#ifdef USE_ENVMAP
	#ifdef ENV_WORLDPOS
		vec3 cameraToFrag;
		if ( isOrthographic ) {
			cameraToFrag = normalize( vec3( - viewMatrix[ 0 ][ 2 ], - viewMatrix[ 1 ][ 2 ], - viewMatrix[ 2 ][ 2 ] ) );
		} else {
			cameraToFrag = normalize( vWorldPosition - cameraPosition );
		}
		vec3 worldNormal = transformNormalByInverseViewMatrix( normal, viewMatrix );
		#ifdef ENVMAP_MODE_REFLECTION
			vec3 reflectVec = reflect( cameraToFrag, worldNormal );
		#else
			vec3 reflectVec = refract( cameraToFrag, worldNormal, refractionRatio );
		#endif
	#else
		vec3 reflectVec = vReflect;
	#endif
	#ifdef ENVMAP_TYPE_CUBE
		vec4 envColor = textureCube( envMap, envMapRotation * reflectVec );
		#ifdef ENVMAP_BLENDING_MULTIPLY
			outgoingLight = mix( outgoingLight, outgoingLight * envColor.xyz, specularStrength * reflectivity );
		#elif defined( ENVMAP_BLENDING_MIX )
			outgoingLight = mix( outgoingLight, envColor.xyz, specularStrength * reflectivity );
		#elif defined( ENVMAP_BLENDING_ADD )
			outgoingLight += envColor.xyz * specularStrength * reflectivity;
		#endif
	#endif
#endif`,uz=`#ifdef USE_ENVMAP
	uniform float envMapIntensity;
	uniform mat3 envMapRotation;
	uniform samplerCube envMap;
	#ifdef ENVMAP_TYPE_PMREM
		float roughnessToMip( const in float roughness ) {
			float r = clamp( roughness, 0.0, 1.0 );
			return ENVMAP_MAX_LOD * r * ( 2.0 - r );
		}
	#endif
#endif`,fz=`#ifdef USE_ENVMAP
	uniform float reflectivity;
	#if defined( USE_BUMPMAP ) || defined( USE_NORMALMAP ) || defined( PHONG ) || defined( LAMBERT )
		#define ENV_WORLDPOS
	#endif
	#ifdef ENV_WORLDPOS
		varying vec3 vWorldPosition;
		uniform float refractionRatio;
	#else
		varying vec3 vReflect;
	#endif
#endif`,hz=`#ifdef USE_ENVMAP
	#if defined( USE_BUMPMAP ) || defined( USE_NORMALMAP ) || defined( PHONG ) || defined( LAMBERT )
		#define ENV_WORLDPOS
	#endif
	#ifdef ENV_WORLDPOS
		
		varying vec3 vWorldPosition;
	#else
		varying vec3 vReflect;
		uniform float refractionRatio;
	#endif
#endif`,dz=`#ifdef USE_ENVMAP
	#ifdef ENV_WORLDPOS
		vWorldPosition = worldPosition.xyz;
	#else
		vec3 cameraToVertex;
		if ( isOrthographic ) {
			cameraToVertex = normalize( vec3( - viewMatrix[ 0 ][ 2 ], - viewMatrix[ 1 ][ 2 ], - viewMatrix[ 2 ][ 2 ] ) );
		} else {
			cameraToVertex = normalize( worldPosition.xyz - cameraPosition );
		}
		vec3 worldNormal = transformNormalByInverseViewMatrix( transformedNormal, viewMatrix );
		#ifdef ENVMAP_MODE_REFLECTION
			vReflect = reflect( cameraToVertex, worldNormal );
		#else
			vReflect = refract( cameraToVertex, worldNormal, refractionRatio );
		#endif
	#endif
#endif`,pz=`#ifdef USE_FOG
	vFogDepth = - mvPosition.z;
#endif`,mz=`#ifdef USE_FOG
	varying float vFogDepth;
#endif`,gz=`#ifdef USE_FOG
	#ifdef FOG_EXP2
		float fogFactor = 1.0 - exp( - fogDensity * fogDensity * vFogDepth * vFogDepth );
	#else
		float fogFactor = smoothstep( fogNear, fogFar, vFogDepth );
	#endif
	gl_FragColor.rgb = mix( gl_FragColor.rgb, fogColor, fogFactor );
#endif`,yz=`#ifdef USE_FOG
	uniform vec3 fogColor;
	varying float vFogDepth;
	#ifdef FOG_EXP2
		uniform float fogDensity;
	#else
		uniform float fogNear;
		uniform float fogFar;
	#endif
#endif`,_z=`#ifdef USE_GRADIENTMAP
	uniform sampler2D gradientMap;
#endif
vec3 getGradientIrradiance( vec3 normal, vec3 lightDirection ) {
	float dotNL = dot( normal, lightDirection );
	vec2 coord = vec2( dotNL * 0.5 + 0.5, 0.0 );
	#ifdef USE_GRADIENTMAP
		return vec3( textureLod( gradientMap, coord, 0.0 ).r );
	#else
		vec2 fw = fwidth( coord ) * 0.5;
		return mix( vec3( 0.7 ), vec3( 1.0 ), smoothstep( 0.7 - fw.x, 0.7 + fw.x, coord.x ) );
	#endif
}`,xz=`#ifdef USE_LIGHTMAP
	uniform sampler2D lightMap;
	uniform float lightMapIntensity;
#endif`,vz=`LambertMaterial material;
material.diffuseColor = diffuseColor.rgb;
material.specularStrength = specularStrength;`,bz=`varying vec3 vViewPosition;
struct LambertMaterial {
	vec3 diffuseColor;
	float specularStrength;
};
void RE_Direct_Lambert( const in IncidentLight directLight, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in LambertMaterial material, inout ReflectedLight reflectedLight ) {
	float dotNL = saturate( dot( geometryNormal, directLight.direction ) );
	vec3 irradiance = dotNL * directLight.color;
	reflectedLight.directDiffuse += irradiance * BRDF_Lambert( material.diffuseColor );
}
void RE_IndirectDiffuse_Lambert( const in vec3 irradiance, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in LambertMaterial material, inout ReflectedLight reflectedLight ) {
	reflectedLight.indirectDiffuse += irradiance * BRDF_Lambert( material.diffuseColor );
}
#define RE_Direct				RE_Direct_Lambert
#define RE_IndirectDiffuse		RE_IndirectDiffuse_Lambert`,Mz=`uniform bool receiveShadow;
uniform vec3 ambientLightColor;
vec3 getAmbientLightIrradiance( const in vec3 ambientLightColor ) {
	vec3 irradiance = ambientLightColor;
	return irradiance;
}
float getDistanceAttenuation( const in float lightDistance, const in float cutoffDistance, const in float decayExponent ) {
	float distanceFalloff = 1.0 / max( pow( lightDistance, decayExponent ), 0.01 );
	if ( cutoffDistance > 0.0 ) {
		distanceFalloff *= pow2( saturate( 1.0 - pow4( lightDistance / cutoffDistance ) ) );
	}
	return distanceFalloff;
}
float getSpotAttenuation( const in float coneCosine, const in float penumbraCosine, const in float angleCosine ) {
	return smoothstep( coneCosine, penumbraCosine, angleCosine );
}
#if NUM_SUN_LIGHTS > 0
	struct SunLight {
		vec3 direction;
		vec3 color;
	};
	uniform SunLight sunLights[ NUM_SUN_LIGHTS ];
	void getSunLightInfo( const in SunLight sunLight, out IncidentLight light ) {
		light.color = sunLight.color;
		light.direction = sunLight.direction;
		light.visible = true;
	}
#endif
#if NUM_DIR_LIGHTS > 0
	struct DirectionalLight {
		vec3 direction;
		vec3 color;
	};
	uniform DirectionalLight directionalLights[ NUM_DIR_LIGHTS ];
	void getDirectionalLightInfo( const in DirectionalLight directionalLight, out IncidentLight light ) {
		light.color = directionalLight.color;
		light.direction = directionalLight.direction;
		light.visible = true;
	}
#endif
#if NUM_POINT_LIGHTS > 0
	struct PointLight {
		vec3 position;
		vec3 color;
		float distance;
		float decay;
	};
	uniform PointLight pointLights[ NUM_POINT_LIGHTS ];
	void getPointLightInfo( const in PointLight pointLight, const in vec3 geometryPosition, out IncidentLight light ) {
		vec3 lVector = pointLight.position - geometryPosition;
		light.direction = normalize( lVector );
		float lightDistance = length( lVector );
		light.color = pointLight.color;
		light.color *= getDistanceAttenuation( lightDistance, pointLight.distance, pointLight.decay );
		light.visible = ( light.color != vec3( 0.0 ) );
	}
#endif
#if NUM_SPOT_LIGHTS > 0
	struct SpotLight {
		vec3 position;
		vec3 direction;
		vec3 color;
		float distance;
		float decay;
		float coneCos;
		float penumbraCos;
	};
	uniform SpotLight spotLights[ NUM_SPOT_LIGHTS ];
	void getSpotLightInfo( const in SpotLight spotLight, const in vec3 geometryPosition, out IncidentLight light ) {
		vec3 lVector = spotLight.position - geometryPosition;
		light.direction = normalize( lVector );
		float angleCos = dot( light.direction, spotLight.direction );
		float spotAttenuation = getSpotAttenuation( spotLight.coneCos, spotLight.penumbraCos, angleCos );
		if ( spotAttenuation > 0.0 ) {
			float lightDistance = length( lVector );
			light.color = spotLight.color * spotAttenuation;
			light.color *= getDistanceAttenuation( lightDistance, spotLight.distance, spotLight.decay );
			light.visible = ( light.color != vec3( 0.0 ) );
		} else {
			light.color = vec3( 0.0 );
			light.visible = false;
		}
	}
#endif
#if NUM_RECT_AREA_LIGHTS > 0
	struct RectAreaLight {
		vec3 color;
		vec3 position;
		vec3 halfWidth;
		vec3 halfHeight;
	};
	uniform sampler2D ltc_1;	uniform sampler2D ltc_2;
	uniform RectAreaLight rectAreaLights[ NUM_RECT_AREA_LIGHTS ];
#endif
#if NUM_HEMI_LIGHTS > 0
	struct HemisphereLight {
		vec3 direction;
		vec3 skyColor;
		vec3 groundColor;
	};
	uniform HemisphereLight hemisphereLights[ NUM_HEMI_LIGHTS ];
	vec3 getHemisphereLightIrradiance( const in HemisphereLight hemiLight, const in vec3 normal ) {
		float dotNL = dot( normal, hemiLight.direction );
		float hemiDiffuseWeight = 0.5 * dotNL + 0.5;
		vec3 irradiance = mix( hemiLight.groundColor, hemiLight.skyColor, hemiDiffuseWeight );
		return irradiance;
	}
	vec3 getHemisphereLightRadiance( const in HemisphereLight hemiLight, const in vec3 radianceVec, const in float roughness ) {
		float alpha = pow2( roughness );
		float t = 2.0 * alpha / ( 1.0 + alpha );
		float dotRL = dot( radianceVec, hemiLight.direction );
		float pixelHalfWidth = 0.5 * length( vec2( dFdx( dotRL ), dFdy( dotRL ) ) );
		float lobeWidth2 = pow2( t ) * ( 1.0 - pow2( dotRL ) );
		float upper = sqrt( pow2( dotRL + pixelHalfWidth ) + lobeWidth2 );
		float lower = sqrt( pow2( dotRL - pixelHalfWidth ) + lobeWidth2 );
		float hemiSpecularWeight = saturate( dotRL / max( upper + lower, 2e-4 ) + 0.5 );
		return mix( hemiLight.groundColor, hemiLight.skyColor, hemiSpecularWeight ) * RECIPROCAL_PI;
	}
#endif
vec3 getIndirectLightRadiance( const in vec3 lookupVec, const in vec3 lookupNormal, const in float roughness ) {
	vec3 radiance = getAmbientLightIrradiance( ambientLightColor ) * RECIPROCAL_PI;
	#if ( NUM_HEMI_LIGHTS > 0 )
		vec3 radianceVec = normalize( mix( lookupVec, lookupNormal, pow4( roughness ) ) );
		#pragma unroll_loop_start
		for ( int i = 0; i < NUM_HEMI_LIGHTS; i ++ ) {
			radiance += getHemisphereLightRadiance( hemisphereLights[ i ], radianceVec, roughness );
		}
		#pragma unroll_loop_end
	#endif
	return radiance;
}
#include <lightprobes_pars_fragment>`,wz=`#ifdef USE_ANISOTROPY
	vec3 getAnisotropyBentNormal( const in vec3 viewDir, const in vec3 normal, const in float roughness, const in vec3 bitangent, const in float anisotropy ) {
		vec3 bentNormal = cross( bitangent, viewDir );
		bentNormal = normalize( cross( bentNormal, bitangent ) );
		return normalize( mix( bentNormal, normal, pow2( pow2( 1.0 - anisotropy * ( 1.0 - roughness ) ) ) ) );
	}
#endif
#ifdef USE_ENVMAP
	vec3 getIBLIrradiance( const in vec3 normal ) {
		#ifdef ENVMAP_TYPE_PMREM
			vec3 worldNormal = transformNormalByInverseViewMatrix( normal, viewMatrix );
			vec4 envMapColor = textureLod( envMap, envMapRotation * worldNormal, ENVMAP_MAX_LOD );
			return PI * envMapColor.rgb * envMapIntensity;
		#else
			return vec3( 0.0 );
		#endif
	}
	vec3 getIBLRadiance( const in vec3 viewDir, const in vec3 normal, const in float roughness ) {
		#ifdef ENVMAP_TYPE_PMREM
			vec3 reflectVec = reflect( - viewDir, normal );
			reflectVec = normalize( mix( reflectVec, normal, pow4( roughness ) ) );
			reflectVec = transformDirectionByInverseViewMatrix( reflectVec, viewMatrix );
			vec4 envMapColor = textureLod( envMap, envMapRotation * reflectVec, roughnessToMip( roughness ) );
			return envMapColor.rgb * envMapIntensity;
		#else
			return vec3( 0.0 );
		#endif
	}
	#ifdef USE_RETROREFLECTION
		vec3 getIBLRetroRadiance( const in vec3 viewDir, const in vec3 normal, const in float roughness ) {
			#ifdef ENVMAP_TYPE_PMREM
				vec3 retroVec = normalize( mix( viewDir, normal, pow4( roughness ) ) );
				retroVec = transformDirectionByInverseViewMatrix( retroVec, viewMatrix );
				vec4 envMapColor = textureLod( envMap, envMapRotation * retroVec, roughnessToMip( roughness ) );
				return envMapColor.rgb * envMapIntensity;
			#else
				return vec3( 0.0 );
			#endif
		}
	#endif
	#ifdef USE_ANISOTROPY
		vec3 getIBLAnisotropyRadiance( const in vec3 viewDir, const in vec3 normal, const in float roughness, const in vec3 bitangent, const in float anisotropy ) {
			#ifdef ENVMAP_TYPE_PMREM
				return getIBLRadiance( viewDir, getAnisotropyBentNormal( viewDir, normal, roughness, bitangent, anisotropy ), roughness );
			#else
				return vec3( 0.0 );
			#endif
		}
		#ifdef USE_RETROREFLECTION
			vec3 getIBLAnisotropyRetroRadiance( const in vec3 viewDir, const in vec3 normal, const in float roughness, const in vec3 bitangent, const in float anisotropy ) {
				#ifdef ENVMAP_TYPE_PMREM
					return getIBLRetroRadiance( viewDir, getAnisotropyBentNormal( viewDir, normal, roughness, bitangent, anisotropy ), roughness );
				#else
					return vec3( 0.0 );
				#endif
			}
		#endif
	#endif
#endif`,Sz=`ToonMaterial material;
material.diffuseColor = diffuseColor.rgb;`,Ez=`varying vec3 vViewPosition;
struct ToonMaterial {
	vec3 diffuseColor;
};
void RE_Direct_Toon( const in IncidentLight directLight, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in ToonMaterial material, inout ReflectedLight reflectedLight ) {
	vec3 irradiance = getGradientIrradiance( geometryNormal, directLight.direction ) * directLight.color;
	reflectedLight.directDiffuse += irradiance * BRDF_Lambert( material.diffuseColor );
}
void RE_IndirectDiffuse_Toon( const in vec3 irradiance, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in ToonMaterial material, inout ReflectedLight reflectedLight ) {
	reflectedLight.indirectDiffuse += irradiance * BRDF_Lambert( material.diffuseColor );
}
#define RE_Direct				RE_Direct_Toon
#define RE_IndirectDiffuse		RE_IndirectDiffuse_Toon`,Tz=`BlinnPhongMaterial material;
material.diffuseColor = diffuseColor.rgb;
material.specularColor = specular;
material.specularShininess = shininess;
material.specularStrength = specularStrength;`,Az=`varying vec3 vViewPosition;
struct BlinnPhongMaterial {
	vec3 diffuseColor;
	vec3 specularColor;
	float specularShininess;
	float specularStrength;
};
void RE_Direct_BlinnPhong( const in IncidentLight directLight, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in BlinnPhongMaterial material, inout ReflectedLight reflectedLight ) {
	float dotNL = saturate( dot( geometryNormal, directLight.direction ) );
	vec3 irradiance = dotNL * directLight.color;
	reflectedLight.directDiffuse += irradiance * BRDF_Lambert( material.diffuseColor );
	reflectedLight.directSpecular += irradiance * BRDF_BlinnPhong( directLight.direction, geometryViewDir, geometryNormal, material.specularColor, material.specularShininess ) * material.specularStrength;
}
void RE_IndirectDiffuse_BlinnPhong( const in vec3 irradiance, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in BlinnPhongMaterial material, inout ReflectedLight reflectedLight ) {
	reflectedLight.indirectDiffuse += irradiance * BRDF_Lambert( material.diffuseColor );
}
#define RE_Direct				RE_Direct_BlinnPhong
#define RE_IndirectDiffuse		RE_IndirectDiffuse_BlinnPhong`,Cz=`PhysicalMaterial material;
material.diffuseColor = diffuseColor.rgb;
material.diffuseContribution = diffuseColor.rgb * ( 1.0 - metalnessFactor );
material.metalness = metalnessFactor;
vec3 dxy = max( abs( dFdx( nonPerturbedNormal ) ), abs( dFdy( nonPerturbedNormal ) ) );
float geometryRoughness = max( max( dxy.x, dxy.y ), dxy.z );
material.roughness = max( roughnessFactor, 0.045 );
material.roughness += geometryRoughness;
material.roughness = min( material.roughness, 1.0 );
#ifdef USE_DIFFUSE_ROUGHNESS
	float diffuseRoughnessFactor = diffuseRoughness;
	#ifdef USE_DIFFUSE_ROUGHNESSMAP
		diffuseRoughnessFactor *= texture2D( diffuseRoughnessMap, vDiffuseRoughnessMapUv ).r;
	#endif
	material.diffuseRoughness = saturate( diffuseRoughnessFactor );
#endif
#ifdef IOR
	material.ior = ior;
	#ifdef USE_SPECULAR
		float specularIntensityFactor = specularIntensity;
		vec3 specularColorFactor = specularColor;
		#ifdef USE_SPECULAR_COLORMAP
			specularColorFactor *= texture2D( specularColorMap, vSpecularColorMapUv ).rgb;
		#endif
		#ifdef USE_SPECULAR_INTENSITYMAP
			specularIntensityFactor *= texture2D( specularIntensityMap, vSpecularIntensityMapUv ).a;
		#endif
		material.specularF90 = mix( specularIntensityFactor, 1.0, metalnessFactor );
	#else
		float specularIntensityFactor = 1.0;
		vec3 specularColorFactor = vec3( 1.0 );
		material.specularF90 = 1.0;
	#endif
	material.specularColor = min( pow2( ( material.ior - 1.0 ) / ( material.ior + 1.0 ) ) * specularColorFactor, vec3( 1.0 ) ) * specularIntensityFactor;
	material.specularColorBlended = mix( material.specularColor, diffuseColor.rgb, metalnessFactor );
#else
	material.specularColor = vec3( 0.04 );
	material.specularColorBlended = mix( material.specularColor, diffuseColor.rgb, metalnessFactor );
	material.specularF90 = 1.0;
#endif
#ifdef USE_CLEARCOAT
	material.clearcoat = clearcoat;
	material.clearcoatRoughness = clearcoatRoughness;
	material.clearcoatF0 = vec3( 0.04 );
	material.clearcoatF90 = 1.0;
	#ifdef USE_CLEARCOATMAP
		material.clearcoat *= texture2D( clearcoatMap, vClearcoatMapUv ).x;
	#endif
	#ifdef USE_CLEARCOAT_ROUGHNESSMAP
		material.clearcoatRoughness *= texture2D( clearcoatRoughnessMap, vClearcoatRoughnessMapUv ).y;
	#endif
	material.clearcoat = saturate( material.clearcoat );	material.clearcoatRoughness = max( material.clearcoatRoughness, 0.045 );
	material.clearcoatRoughness += geometryRoughness;
	material.clearcoatRoughness = min( material.clearcoatRoughness, 1.0 );
#endif
#ifdef USE_DISPERSION
	material.dispersion = dispersion;
#endif
#ifdef USE_RETROREFLECTION
	material.retroreflectivity = retroreflectivity;
#endif
#ifdef USE_IRIDESCENCE
	material.iridescence = iridescence;
	material.iridescenceIOR = iridescenceIOR;
	#ifdef USE_IRIDESCENCEMAP
		material.iridescence *= texture2D( iridescenceMap, vIridescenceMapUv ).r;
	#endif
	#ifdef USE_IRIDESCENCE_THICKNESSMAP
		material.iridescenceThickness = (iridescenceThicknessMaximum - iridescenceThicknessMinimum) * texture2D( iridescenceThicknessMap, vIridescenceThicknessMapUv ).g + iridescenceThicknessMinimum;
	#else
		material.iridescenceThickness = iridescenceThicknessMaximum;
	#endif
#endif
#ifdef USE_SHEEN
	material.sheenColor = sheenColor;
	#ifdef USE_SHEEN_COLORMAP
		material.sheenColor *= texture2D( sheenColorMap, vSheenColorMapUv ).rgb;
	#endif
	material.sheenRoughness = clamp( sheenRoughness, 0.0001, 1.0 );
	#ifdef USE_SHEEN_ROUGHNESSMAP
		material.sheenRoughness *= texture2D( sheenRoughnessMap, vSheenRoughnessMapUv ).a;
	#endif
#endif
#ifdef USE_ANISOTROPY
	#ifdef USE_ANISOTROPYMAP
		mat2 anisotropyMat = mat2( anisotropyVector.x, anisotropyVector.y, - anisotropyVector.y, anisotropyVector.x );
		vec3 anisotropyPolar = texture2D( anisotropyMap, vAnisotropyMapUv ).rgb;
		vec2 anisotropyV = anisotropyMat * normalize( 2.0 * anisotropyPolar.rg - vec2( 1.0 ) ) * anisotropyPolar.b;
	#else
		vec2 anisotropyV = anisotropyVector;
	#endif
	material.anisotropy = length( anisotropyV );
	if( material.anisotropy == 0.0 ) {
		anisotropyV = vec2( 1.0, 0.0 );
	} else {
		anisotropyV /= material.anisotropy;
		material.anisotropy = saturate( material.anisotropy );
	}
	material.alphaT = mix( pow2( material.roughness ), 1.0, pow2( material.anisotropy ) );
	material.anisotropyT = tbn[ 0 ] * anisotropyV.x + tbn[ 1 ] * anisotropyV.y;
	material.anisotropyB = tbn[ 1 ] * anisotropyV.x - tbn[ 0 ] * anisotropyV.y;
#endif`,Rz=`uniform sampler2D dfgLUT;
struct PhysicalMaterial {
	vec3 diffuseColor;
	vec3 diffuseContribution;
	vec3 specularColor;
	vec3 specularColorBlended;
	float roughness;
	float metalness;
	float specularF90;
	float dispersion;
	vec2 dfg;
	vec3 multiScatteringCompensation;
	#ifdef USE_DIFFUSE_ROUGHNESS
		float diffuseRoughness;
	#endif
	#ifdef USE_RETROREFLECTION
		float retroreflectivity;
	#endif
	#ifdef USE_CLEARCOAT
		float clearcoat;
		float clearcoatRoughness;
		vec3 clearcoatF0;
		float clearcoatF90;
	#endif
	#ifdef USE_IRIDESCENCE
		float iridescence;
		float iridescenceIOR;
		float iridescenceThickness;
		vec3 iridescenceFresnel;
		vec3 iridescenceF0Dielectric;
		vec3 iridescenceF0Metallic;
	#endif
	#ifdef USE_SHEEN
		vec3 sheenColor;
		float sheenRoughness;
	#endif
	#ifdef IOR
		float ior;
	#endif
	#ifdef USE_TRANSMISSION
		float transmission;
		float transmissionAlpha;
		float thickness;
		float attenuationDistance;
		vec3 attenuationColor;
	#endif
	#ifdef USE_ANISOTROPY
		float anisotropy;
		float alphaT;
		vec3 anisotropyT;
		vec3 anisotropyB;
	#endif
};
vec3 clearcoatSpecularDirect = vec3( 0.0 );
vec3 clearcoatSpecularIndirect = vec3( 0.0 );
vec3 sheenSpecularDirect = vec3( 0.0 );
vec3 sheenSpecularIndirect = vec3(0.0 );
vec3 Schlick_to_F0( const in vec3 f, const in float f90, const in float dotVH ) {
    float x = clamp( 1.0 - dotVH, 0.0, 1.0 );
    float x2 = x * x;
    float x5 = clamp( x * x2 * x2, 0.0, 0.9999 );
    return ( f - vec3( f90 ) * x5 ) / ( 1.0 - x5 );
}
#ifdef USE_DIFFUSE_ROUGHNESS
	const float EON_EPSILON = 1e-7;
	float FON_DirectionalAlbedo( const in float mu, const in float roughness, const in float A ) {
		float muComp = 1.0 - mu;
		float gOverPi = muComp * ( 0.0571085289 + muComp * ( 0.491881867 + muComp * ( - 0.332181442 + muComp * 0.0714429953 ) ) );
		return A * ( 1.0 + roughness * gOverPi );
	}
	vec3 BRDF_EON( const in vec3 lightDir, const in vec3 viewDir, const in vec3 normal, const in vec3 diffuseColor, const in float roughness ) {
		vec3 rho = saturate( diffuseColor );
		if ( roughness <= EON_EPSILON ) return BRDF_Lambert( rho );
		float dotNL = saturate( dot( normal, lightDir ) );
		float dotNV = saturate( dot( normal, viewDir ) );
		float s = dot( lightDir, viewDir ) - dotNL * dotNV;
		float sOverT = ( s > 0.0 ) ? s / max( max( dotNL, dotNV ), EON_EPSILON ) : s;
		float A = 1.0 / ( 1.0 + ( 0.5 - 2.0 / ( 3.0 * PI ) ) * roughness );
		vec3 singleScatter = rho * RECIPROCAL_PI * A * ( 1.0 + roughness * sOverT );
		float averageAlbedo = A * ( 1.0 + ( 2.0 / 3.0 - 28.0 / ( 15.0 * PI ) ) * roughness );
		float albedoV = FON_DirectionalAlbedo( dotNV, roughness, A );
		float albedoL = FON_DirectionalAlbedo( dotNL, roughness, A );
		vec3 rhoMultiScatter = rho * rho * averageAlbedo / max( vec3( EON_EPSILON ), vec3( 1.0 ) - rho * ( 1.0 - averageAlbedo ) );
		vec3 multiScatter = rhoMultiScatter * RECIPROCAL_PI
			* max( EON_EPSILON, 1.0 - albedoV )
			* max( EON_EPSILON, 1.0 - albedoL )
			/ max( EON_EPSILON, 1.0 - averageAlbedo );
		return singleScatter + multiScatter;
	}
	vec3 EON_DirectionalAlbedo( const in vec3 diffuseColor, const in float roughness, const in float dotNV ) {
		vec3 rho = saturate( diffuseColor );
		if ( roughness <= EON_EPSILON ) return rho;
		float A = 1.0 / ( 1.0 + ( 0.5 - 2.0 / ( 3.0 * PI ) ) * roughness );
		float directionalAlbedo = FON_DirectionalAlbedo( dotNV, roughness, A );
		float averageAlbedo = A * ( 1.0 + ( 2.0 / 3.0 - 28.0 / ( 15.0 * PI ) ) * roughness );
		vec3 rhoMultiScatter = rho * rho * averageAlbedo / max( vec3( EON_EPSILON ), vec3( 1.0 ) - rho * ( 1.0 - averageAlbedo ) );
		return rho * directionalAlbedo + rhoMultiScatter * ( 1.0 - directionalAlbedo );
	}
#endif
float V_GGX_SmithCorrelated( const in float alpha, const in float dotNL, const in float dotNV ) {
	float a2 = pow2( alpha );
	float gv = dotNL * sqrt( a2 + ( 1.0 - a2 ) * pow2( dotNV ) );
	float gl = dotNV * sqrt( a2 + ( 1.0 - a2 ) * pow2( dotNL ) );
	return 0.5 / max( gv + gl, EPSILON );
}
float D_GGX( const in float alpha, const in float dotNH ) {
	float a2 = pow2( alpha );
	float denom = pow2( dotNH ) * ( a2 - 1.0 ) + 1.0;
	return RECIPROCAL_PI * a2 / pow2( denom );
}
#ifdef USE_ANISOTROPY
	float V_GGX_SmithCorrelated_Anisotropic( const in float alphaT, const in float alphaB, const in float dotTV, const in float dotBV, const in float dotTL, const in float dotBL, const in float dotNV, const in float dotNL ) {
		float gv = dotNL * length( vec3( alphaT * dotTV, alphaB * dotBV, dotNV ) );
		float gl = dotNV * length( vec3( alphaT * dotTL, alphaB * dotBL, dotNL ) );
		return 0.5 / max( gv + gl, EPSILON );
	}
	float D_GGX_Anisotropic( const in float alphaT, const in float alphaB, const in float dotNH, const in float dotTH, const in float dotBH ) {
		float a2 = alphaT * alphaB;
		highp vec3 v = vec3( alphaB * dotTH, alphaT * dotBH, a2 * dotNH );
		highp float v2 = dot( v, v );
		float w2 = a2 / v2;
		return RECIPROCAL_PI * a2 * pow2 ( w2 );
	}
#endif
#ifdef USE_CLEARCOAT
	vec3 BRDF_GGX_Clearcoat( const in vec3 lightDir, const in vec3 viewDir, const in vec3 normal, const in PhysicalMaterial material) {
		vec3 f0 = material.clearcoatF0;
		float f90 = material.clearcoatF90;
		float roughness = max( material.clearcoatRoughness, 0.045 );
		float alpha = pow2( roughness );
		vec3 halfDir = normalize( lightDir + viewDir );
		float dotNL = saturate( dot( normal, lightDir ) );
		float dotNV = saturate( dot( normal, viewDir ) );
		float dotNH = saturate( dot( normal, halfDir ) );
		float dotVH = saturate( dot( viewDir, halfDir ) );
		vec3 F = F_Schlick( f0, f90, dotVH );
		float V = V_GGX_SmithCorrelated( alpha, dotNL, dotNV );
		float D = D_GGX( alpha, dotNH );
		return F * ( V * D );
	}
#endif
vec3 BRDF_GGX( const in vec3 lightDir, const in vec3 viewDir, const in vec3 normal, const in PhysicalMaterial material ) {
	vec3 f0 = material.specularColorBlended;
	float f90 = material.specularF90;
	float roughness = max( material.roughness, 0.045 );
	float alpha = pow2( roughness );
	vec3 halfDir = normalize( lightDir + viewDir );
	float dotNL = saturate( dot( normal, lightDir ) );
	float dotNV = saturate( dot( normal, viewDir ) );
	float dotNH = saturate( dot( normal, halfDir ) );
	float dotVH = saturate( dot( viewDir, halfDir ) );
	vec3 F = F_Schlick( f0, f90, dotVH );
	#ifdef USE_IRIDESCENCE
		F = mix( F, material.iridescenceFresnel, material.iridescence );
	#endif
	#ifdef USE_ANISOTROPY
		float dotTL = dot( material.anisotropyT, lightDir );
		float dotTV = dot( material.anisotropyT, viewDir );
		float dotTH = dot( material.anisotropyT, halfDir );
		float dotBL = dot( material.anisotropyB, lightDir );
		float dotBV = dot( material.anisotropyB, viewDir );
		float dotBH = dot( material.anisotropyB, halfDir );
		float alphaT = max( material.alphaT, alpha );
		float V = V_GGX_SmithCorrelated_Anisotropic( alphaT, alpha, dotTV, dotBV, dotTL, dotBL, dotNV, dotNL );
		float D = D_GGX_Anisotropic( alphaT, alpha, dotNH, dotTH, dotBH );
	#else
		float V = V_GGX_SmithCorrelated( alpha, dotNL, dotNV );
		float D = D_GGX( alpha, dotNH );
	#endif
	return F * ( V * D );
}
vec2 LTC_Uv( const in vec3 N, const in vec3 V, const in float roughness ) {
	const float LUT_SIZE = 64.0;
	const float LUT_SCALE = ( LUT_SIZE - 1.0 ) / LUT_SIZE;
	const float LUT_BIAS = 0.5 / LUT_SIZE;
	float dotNV = saturate( dot( N, V ) );
	vec2 uv = vec2( roughness, sqrt( 1.0 - dotNV ) );
	uv = uv * LUT_SCALE + LUT_BIAS;
	return uv;
}
float LTC_ClippedSphereFormFactor( const in vec3 f ) {
	float l = length( f );
	return max( ( l * l + f.z ) / ( l + 1.0 ), 0.0 );
}
vec3 LTC_EdgeVectorFormFactor( const in vec3 v1, const in vec3 v2 ) {
	float x = dot( v1, v2 );
	float y = abs( x );
	float a = 0.8543985 + ( 0.4965155 + 0.0145206 * y ) * y;
	float b = 3.4175940 + ( 4.1616724 + y ) * y;
	float v = a / b;
	float theta_sintheta = ( x > 0.0 ) ? v : 0.5 * inversesqrt( max( 1.0 - x * x, 1e-7 ) ) - v;
	return cross( v1, v2 ) * theta_sintheta;
}
vec3 LTC_Evaluate( const in vec3 N, const in vec3 V, const in vec3 P, const in mat3 mInv, const in vec3 rectCoords[ 4 ] ) {
	vec3 v1 = rectCoords[ 1 ] - rectCoords[ 0 ];
	vec3 v2 = rectCoords[ 3 ] - rectCoords[ 0 ];
	vec3 lightNormal = cross( v1, v2 );
	if( dot( lightNormal, P - rectCoords[ 0 ] ) < 0.0 ) return vec3( 0.0 );
	vec3 T1, T2;
	T1 = normalize( V - N * dot( V, N ) );
	T2 = - cross( N, T1 );
	mat3 mat = mInv * transpose( mat3( T1, T2, N ) );
	vec3 coords[ 4 ];
	coords[ 0 ] = mat * ( rectCoords[ 0 ] - P );
	coords[ 1 ] = mat * ( rectCoords[ 1 ] - P );
	coords[ 2 ] = mat * ( rectCoords[ 2 ] - P );
	coords[ 3 ] = mat * ( rectCoords[ 3 ] - P );
	coords[ 0 ] = normalize( coords[ 0 ] );
	coords[ 1 ] = normalize( coords[ 1 ] );
	coords[ 2 ] = normalize( coords[ 2 ] );
	coords[ 3 ] = normalize( coords[ 3 ] );
	vec3 vectorFormFactor = vec3( 0.0 );
	vectorFormFactor += LTC_EdgeVectorFormFactor( coords[ 0 ], coords[ 1 ] );
	vectorFormFactor += LTC_EdgeVectorFormFactor( coords[ 1 ], coords[ 2 ] );
	vectorFormFactor += LTC_EdgeVectorFormFactor( coords[ 2 ], coords[ 3 ] );
	vectorFormFactor += LTC_EdgeVectorFormFactor( coords[ 3 ], coords[ 0 ] );
	float result = LTC_ClippedSphereFormFactor( vectorFormFactor );
	return vec3( result );
}
#if defined( USE_SHEEN )
float D_Charlie( float roughness, float dotNH ) {
	float alpha = pow2( roughness );
	float invAlpha = 1.0 / alpha;
	float cos2h = dotNH * dotNH;
	float sin2h = max( 1.0 - cos2h, 0.0078125 );
	return ( 2.0 + invAlpha ) * pow( sin2h, invAlpha * 0.5 ) / ( 2.0 * PI );
}
float V_Neubelt( float dotNV, float dotNL ) {
	return saturate( 1.0 / ( 4.0 * ( dotNL + dotNV - dotNL * dotNV ) ) );
}
vec3 BRDF_Sheen( const in vec3 lightDir, const in vec3 viewDir, const in vec3 normal, vec3 sheenColor, const in float sheenRoughness ) {
	vec3 halfDir = normalize( lightDir + viewDir );
	float dotNL = saturate( dot( normal, lightDir ) );
	float dotNV = saturate( dot( normal, viewDir ) );
	float dotNH = saturate( dot( normal, halfDir ) );
	float D = D_Charlie( sheenRoughness, dotNH );
	float V = V_Neubelt( dotNV, dotNL );
	return sheenColor * ( D * V );
}
#endif
float IBLSheenBRDF( const in vec3 normal, const in vec3 viewDir, const in float roughness ) {
	float dotNV = saturate( dot( normal, viewDir ) );
	float r2 = roughness * roughness;
	float rInv = 1.0 / ( roughness + 0.1 );
	float a = -1.9362 + 1.0678 * roughness + 0.4573 * r2 - 0.8469 * rInv;
	float b = -0.6014 + 0.5538 * roughness - 0.4670 * r2 - 0.1255 * rInv;
	float DG = exp( a * dotNV + b );
	return saturate( DG );
}
vec3 EnvironmentBRDF( const in vec3 normal, const in vec3 viewDir, const in vec3 specularColor, const in float specularF90, const in float roughness ) {
	float dotNV = saturate( dot( normal, viewDir ) );
	vec2 fab = textureLod( dfgLUT, vec2( roughness, dotNV ), 0.0 ).rg;
	return specularColor * fab.x + specularF90 * fab.y;
}
#ifdef USE_IRIDESCENCE
void computeMultiscatteringIridescence( const in vec2 fab, const in vec3 specularColor, const in float specularF90, const in float iridescence, const in vec3 iridescenceF0, inout vec3 singleScatter, inout vec3 multiScatter ) {
#else
void computeMultiscattering( const in vec2 fab, const in vec3 specularColor, const in float specularF90, inout vec3 singleScatter, inout vec3 multiScatter ) {
#endif
	#ifdef USE_IRIDESCENCE
		vec3 Fr = mix( specularColor, iridescenceF0, iridescence );
	#else
		vec3 Fr = specularColor;
	#endif
	vec3 FssEss = Fr * fab.x + specularF90 * fab.y;
	float Ess = fab.x + fab.y;
	float Ems = 1.0 - Ess;
	vec3 Favg = Fr + ( 1.0 - Fr ) * 0.047619;	vec3 Fms = FssEss * Favg / ( 1.0 - Ems * Favg );
	singleScatter += FssEss;
	multiScatter += Fms * Ems;
}
#if NUM_RECT_AREA_LIGHTS > 0
	void RE_Direct_RectArea_Physical( const in RectAreaLight rectAreaLight, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in PhysicalMaterial material, inout ReflectedLight reflectedLight ) {
		vec3 normal = geometryNormal;
		vec3 viewDir = geometryViewDir;
		vec3 position = geometryPosition;
		vec3 lightPos = rectAreaLight.position;
		vec3 halfWidth = rectAreaLight.halfWidth;
		vec3 halfHeight = rectAreaLight.halfHeight;
		vec3 lightColor = rectAreaLight.color;
		float roughness = material.roughness;
		vec3 rectCoords[ 4 ];
		rectCoords[ 0 ] = lightPos + halfWidth - halfHeight;		rectCoords[ 1 ] = lightPos - halfWidth - halfHeight;
		rectCoords[ 2 ] = lightPos - halfWidth + halfHeight;
		rectCoords[ 3 ] = lightPos + halfWidth + halfHeight;
		vec2 uv = LTC_Uv( normal, viewDir, roughness );
		vec4 t1 = textureLod( ltc_1, uv, 0.0 );
		vec4 t2 = textureLod( ltc_2, uv, 0.0 );
		mat3 mInv = mat3(
			vec3( t1.x, 0, t1.y ),
			vec3(    0, 1,    0 ),
			vec3( t1.z, 0, t1.w )
		);
		vec3 fresnel = ( material.specularColorBlended * t2.x + ( material.specularF90 - material.specularColorBlended ) * t2.y );
		reflectedLight.directSpecular += lightColor * fresnel * LTC_Evaluate( normal, viewDir, position, mInv, rectCoords );
		reflectedLight.directDiffuse += lightColor * material.diffuseContribution * LTC_Evaluate( normal, viewDir, position, mat3( 1.0 ), rectCoords );
		#ifdef USE_CLEARCOAT
			vec3 Ncc = geometryClearcoatNormal;
			vec2 uvClearcoat = LTC_Uv( Ncc, viewDir, material.clearcoatRoughness );
			vec4 t1Clearcoat = textureLod( ltc_1, uvClearcoat, 0.0 );
			vec4 t2Clearcoat = textureLod( ltc_2, uvClearcoat, 0.0 );
			mat3 mInvClearcoat = mat3(
				vec3( t1Clearcoat.x, 0, t1Clearcoat.y ),
				vec3(             0, 1,             0 ),
				vec3( t1Clearcoat.z, 0, t1Clearcoat.w )
			);
			vec3 fresnelClearcoat = material.clearcoatF0 * t2Clearcoat.x + ( material.clearcoatF90 - material.clearcoatF0 ) * t2Clearcoat.y;
			clearcoatSpecularDirect += lightColor * fresnelClearcoat * LTC_Evaluate( Ncc, viewDir, position, mInvClearcoat, rectCoords );
		#endif
	}
#endif
void RE_Direct_Physical( const in IncidentLight directLight, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in PhysicalMaterial material, inout ReflectedLight reflectedLight ) {
	float dotNL = saturate( dot( geometryNormal, directLight.direction ) );
	vec3 irradiance = dotNL * directLight.color;
	#ifdef USE_CLEARCOAT
		float dotNLcc = saturate( dot( geometryClearcoatNormal, directLight.direction ) );
		vec3 ccIrradiance = dotNLcc * directLight.color;
		clearcoatSpecularDirect += ccIrradiance * BRDF_GGX_Clearcoat( directLight.direction, geometryViewDir, geometryClearcoatNormal, material );
	#endif
	#ifdef USE_SHEEN
 
 		sheenSpecularDirect += irradiance * BRDF_Sheen( directLight.direction, geometryViewDir, geometryNormal, material.sheenColor, material.sheenRoughness );
 
 		float sheenAlbedoV = IBLSheenBRDF( geometryNormal, geometryViewDir, material.sheenRoughness );
 		float sheenAlbedoL = IBLSheenBRDF( geometryNormal, directLight.direction, material.sheenRoughness );
 
 		float sheenEnergyComp = 1.0 - max3( material.sheenColor ) * max( sheenAlbedoV, sheenAlbedoL );
 
 		irradiance *= sheenEnergyComp;
 
 	#endif
	vec3 specularBRDF = BRDF_GGX( directLight.direction, geometryViewDir, geometryNormal, material );
	#ifdef USE_RETROREFLECTION
		vec3 retroViewDir = reflect( - geometryViewDir, geometryNormal );
		vec3 retroSpecularBRDF = BRDF_GGX( directLight.direction, retroViewDir, geometryNormal, material );
		specularBRDF = mix( specularBRDF, retroSpecularBRDF, saturate( material.retroreflectivity ) );
	#endif
	reflectedLight.directSpecular += irradiance * specularBRDF * material.multiScatteringCompensation;
	vec3 halfDir = normalize( directLight.direction + geometryViewDir );
	float dotVH = saturate( dot( geometryViewDir, halfDir ) );
	vec3 F = F_Schlick( material.specularColor, material.specularF90, dotVH );
	#ifdef USE_RETROREFLECTION
		vec3 retroHalfDir = normalize( directLight.direction + retroViewDir );
		float dotRetroVH = saturate( dot( retroViewDir, retroHalfDir ) );
		vec3 retroF = F_Schlick( material.specularColor, material.specularF90, dotRetroVH );
		F = mix( F, retroF, saturate( material.retroreflectivity ) );
	#endif
	#ifdef USE_DIFFUSE_ROUGHNESS
		vec3 diffuseBRDF = BRDF_EON( directLight.direction, geometryViewDir, geometryNormal, material.diffuseColor, material.diffuseRoughness ) * ( 1.0 - material.metalness );
	#else
		vec3 diffuseBRDF = BRDF_Lambert( material.diffuseContribution );
	#endif
	reflectedLight.directDiffuse += irradiance * diffuseBRDF * ( 1.0 - F );
}
void RE_IndirectDiffuse_Physical( const in vec3 irradiance, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in PhysicalMaterial material, inout ReflectedLight reflectedLight ) {
	vec3 singleScattering = vec3( 0.0 );
	vec3 multiScattering = vec3( 0.0 );
	#ifdef USE_IRIDESCENCE
		computeMultiscatteringIridescence( material.dfg, material.specularColor, material.specularF90, material.iridescence, material.iridescenceF0Dielectric, singleScattering, multiScattering );
	#else
		computeMultiscattering( material.dfg, material.specularColor, material.specularF90, singleScattering, multiScattering );
	#endif
	#ifdef USE_DIFFUSE_ROUGHNESS
		float dotNV = saturate( dot( geometryNormal, geometryViewDir ) );
		vec3 diffuseAlbedo = EON_DirectionalAlbedo( material.diffuseColor, material.diffuseRoughness, dotNV ) * ( 1.0 - material.metalness );
		vec3 diffuse = irradiance * RECIPROCAL_PI * diffuseAlbedo * ( 1.0 - singleScattering - multiScattering );
	#else
		vec3 diffuse = irradiance * BRDF_Lambert( material.diffuseContribution ) * ( 1.0 - singleScattering - multiScattering );
	#endif
	#ifdef USE_SHEEN
		float sheenAlbedo = IBLSheenBRDF( geometryNormal, geometryViewDir, material.sheenRoughness );
		sheenSpecularIndirect += irradiance * material.sheenColor * sheenAlbedo * RECIPROCAL_PI;
		float sheenEnergyComp = 1.0 - max3( material.sheenColor ) * sheenAlbedo;
		diffuse *= sheenEnergyComp;
	#endif
	reflectedLight.indirectDiffuse += diffuse;
}
void RE_IndirectSpecular_Physical( const in vec3 radiance, const in vec3 clearcoatRadiance, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in PhysicalMaterial material, inout ReflectedLight reflectedLight) {
	#ifdef USE_CLEARCOAT
		clearcoatSpecularIndirect += clearcoatRadiance * EnvironmentBRDF( geometryClearcoatNormal, geometryViewDir, material.clearcoatF0, material.clearcoatF90, material.clearcoatRoughness );
	#endif
	vec3 singleScatteringDielectric = vec3( 0.0 );
	vec3 multiScatteringDielectric = vec3( 0.0 );
	vec3 singleScatteringMetallic = vec3( 0.0 );
	vec3 multiScatteringMetallic = vec3( 0.0 );
	#ifdef USE_IRIDESCENCE
		computeMultiscatteringIridescence( material.dfg, material.specularColor, material.specularF90, material.iridescence, material.iridescenceF0Dielectric, singleScatteringDielectric, multiScatteringDielectric );
		computeMultiscatteringIridescence( material.dfg, material.diffuseColor, material.specularF90, material.iridescence, material.iridescenceF0Metallic, singleScatteringMetallic, multiScatteringMetallic );
	#else
		computeMultiscattering( material.dfg, material.specularColor, material.specularF90, singleScatteringDielectric, multiScatteringDielectric );
		computeMultiscattering( material.dfg, material.diffuseColor, material.specularF90, singleScatteringMetallic, multiScatteringMetallic );
	#endif
	vec3 singleScattering = mix( singleScatteringDielectric, singleScatteringMetallic, material.metalness );
	vec3 multiScattering = mix( multiScatteringDielectric, multiScatteringMetallic, material.metalness );
	vec3 indirectSpecular = radiance * ( singleScattering + multiScattering );
	#ifdef USE_SHEEN
		float sheenAlbedo = IBLSheenBRDF( geometryNormal, geometryViewDir, material.sheenRoughness );
		float sheenEnergyComp = 1.0 - max3( material.sheenColor ) * sheenAlbedo;
		indirectSpecular *= sheenEnergyComp;
	#endif
	reflectedLight.indirectSpecular += indirectSpecular;
}
#define RE_Direct				RE_Direct_Physical
#define RE_Direct_RectArea		RE_Direct_RectArea_Physical
#define RE_IndirectDiffuse		RE_IndirectDiffuse_Physical
#define RE_IndirectSpecular		RE_IndirectSpecular_Physical
float computeSpecularOcclusion( const in float dotNV, const in float ambientOcclusion, const in float roughness ) {
	return saturate( pow( dotNV + ambientOcclusion, exp2( - 16.0 * roughness - 1.0 ) ) - 1.0 + ambientOcclusion );
}
vec3 computeMultiBounceOcclusion( const in float visibility, const in vec3 albedo ) {
	vec3 a = 2.0404 * albedo - 0.3324;
	vec3 b = - 4.7951 * albedo + 0.6417;
	vec3 c = 2.7552 * albedo + 0.6903;
	return max( vec3( visibility ), ( ( visibility * a + b ) * visibility + c ) * visibility );
}`,Pz=`
vec3 geometryPosition = - vViewPosition;
vec3 geometryNormal = normal;
vec3 geometryViewDir = ( isOrthographic ) ? vec3( 0, 0, 1 ) : normalize( vViewPosition );
vec3 geometryClearcoatNormal = vec3( 0.0 );
#ifdef USE_CLEARCOAT
	geometryClearcoatNormal = clearcoatNormal;
#endif
#ifdef USE_IRIDESCENCE
	float dotNVi = saturate( dot( normal, geometryViewDir ) );
	if ( material.iridescenceThickness == 0.0 ) {
		material.iridescence = 0.0;
	} else {
		material.iridescence = saturate( material.iridescence );
	}
	if ( material.iridescence > 0.0 ) {
		vec3 iridescenceFresnelDielectric = evalIridescence( 1.0, material.iridescenceIOR, dotNVi, material.iridescenceThickness, material.specularColor );
		vec3 iridescenceFresnelMetallic = evalIridescence( 1.0, material.iridescenceIOR, dotNVi, material.iridescenceThickness, material.diffuseColor );
		material.iridescenceFresnel = mix( iridescenceFresnelDielectric, iridescenceFresnelMetallic, material.metalness );
		material.iridescenceF0Dielectric = Schlick_to_F0( iridescenceFresnelDielectric, 1.0, dotNVi );
		material.iridescenceF0Metallic = Schlick_to_F0( iridescenceFresnelMetallic, 1.0, dotNVi );
	}
#endif
#ifdef STANDARD
	float dotNVms = saturate( dot( geometryNormal, geometryViewDir ) );
	material.dfg = textureLod( dfgLUT, vec2( material.roughness, dotNVms ), 0.0 ).rg;
	#if ( NUM_SUN_LIGHTS > 0 || NUM_DIR_LIGHTS > 0 || NUM_POINT_LIGHTS > 0 || NUM_SPOT_LIGHTS > 0 )
		float EssMs = material.dfg.x + material.dfg.y;
		material.multiScatteringCompensation = 1.0 + material.specularColorBlended * ( 1.0 / EssMs - 1.0 );
	#endif
#endif
IncidentLight directLight;
#if ( NUM_POINT_LIGHTS > 0 ) && defined( RE_Direct )
	PointLight pointLight;
	#if defined( USE_SHADOWMAP ) && NUM_POINT_LIGHT_SHADOWS > 0
	PointLightShadow pointLightShadow;
	#endif
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_POINT_LIGHTS; i ++ ) {
		pointLight = pointLights[ i ];
		getPointLightInfo( pointLight, geometryPosition, directLight );
		#if defined( USE_SHADOWMAP ) && ( UNROLLED_LOOP_INDEX < NUM_POINT_LIGHT_SHADOWS ) && ( defined( SHADOWMAP_TYPE_PCF ) || defined( SHADOWMAP_TYPE_BASIC ) )
		pointLightShadow = pointLightShadows[ i ];
		directLight.color *= ( directLight.visible && receiveShadow ) ? getPointShadow( pointShadowMap[ i ], pointLightShadow.shadowMapSize, pointLightShadow.shadowIntensity, pointLightShadow.shadowBias, pointLightShadow.shadowRadius, vPointShadowCoord[ i ], pointLightShadow.shadowCameraNear, pointLightShadow.shadowCameraFar ) : 1.0;
		#endif
		RE_Direct( directLight, geometryPosition, geometryNormal, geometryViewDir, geometryClearcoatNormal, material, reflectedLight );
	}
	#pragma unroll_loop_end
#endif
#if ( NUM_SPOT_LIGHTS > 0 ) && defined( RE_Direct )
	SpotLight spotLight;
	vec4 spotColor;
	vec3 spotLightCoord;
	bool inSpotLightMap;
	#if defined( USE_SHADOWMAP ) && NUM_SPOT_LIGHT_SHADOWS > 0
	SpotLightShadow spotLightShadow;
	#endif
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_SPOT_LIGHTS; i ++ ) {
		spotLight = spotLights[ i ];
		getSpotLightInfo( spotLight, geometryPosition, directLight );
		#if ( UNROLLED_LOOP_INDEX < NUM_SPOT_LIGHT_SHADOWS_WITH_MAPS )
		#define SPOT_LIGHT_MAP_INDEX UNROLLED_LOOP_INDEX
		#elif ( UNROLLED_LOOP_INDEX < NUM_SPOT_LIGHT_SHADOWS )
		#define SPOT_LIGHT_MAP_INDEX NUM_SPOT_LIGHT_MAPS
		#else
		#define SPOT_LIGHT_MAP_INDEX ( UNROLLED_LOOP_INDEX - NUM_SPOT_LIGHT_SHADOWS + NUM_SPOT_LIGHT_SHADOWS_WITH_MAPS )
		#endif
		#if ( SPOT_LIGHT_MAP_INDEX < NUM_SPOT_LIGHT_MAPS )
			spotLightCoord = vSpotLightCoord[ i ].xyz / vSpotLightCoord[ i ].w;
			inSpotLightMap = all( lessThan( abs( spotLightCoord * 2. - 1. ), vec3( 1.0 ) ) );
			spotColor = texture2D( spotLightMap[ SPOT_LIGHT_MAP_INDEX ], spotLightCoord.xy );
			directLight.color = inSpotLightMap ? directLight.color * spotColor.rgb : directLight.color;
		#endif
		#undef SPOT_LIGHT_MAP_INDEX
		#if defined( USE_SHADOWMAP ) && ( UNROLLED_LOOP_INDEX < NUM_SPOT_LIGHT_SHADOWS )
		spotLightShadow = spotLightShadows[ i ];
		directLight.color *= ( directLight.visible && receiveShadow ) ? getShadow( spotShadowMap[ i ], spotLightShadow.shadowMapSize, spotLightShadow.shadowIntensity, spotLightShadow.shadowBias, spotLightShadow.shadowRadius, vSpotLightCoord[ i ] ) : 1.0;
		#endif
		RE_Direct( directLight, geometryPosition, geometryNormal, geometryViewDir, geometryClearcoatNormal, material, reflectedLight );
	}
	#pragma unroll_loop_end
#endif
#if ( NUM_SUN_LIGHTS > 0 ) && defined( RE_Direct )
	SunLight sunLight;
	#if defined( USE_SHADOWMAP ) && NUM_SUN_LIGHT_SHADOWS > 0
	SunLightShadow sunLightShadow;
	#endif
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_SUN_LIGHTS; i ++ ) {
		sunLight = sunLights[ i ];
		getSunLightInfo( sunLight, directLight );
		#if defined( USE_SHADOWMAP ) && ( UNROLLED_LOOP_INDEX < NUM_SUN_LIGHT_SHADOWS )
		sunLightShadow = sunLightShadows[ i ];
		directLight.color *= ( directLight.visible && receiveShadow ) ? getSunShadow( sunShadowMap[ i ], sunLightShadow, UNROLLED_LOOP_INDEX ) : 1.0;
		#endif
		RE_Direct( directLight, geometryPosition, geometryNormal, geometryViewDir, geometryClearcoatNormal, material, reflectedLight );
	}
	#pragma unroll_loop_end
#endif
#if ( NUM_DIR_LIGHTS > 0 ) && defined( RE_Direct )
	DirectionalLight directionalLight;
	#if defined( USE_SHADOWMAP ) && NUM_DIR_LIGHT_SHADOWS > 0
	DirectionalLightShadow directionalLightShadow;
	#endif
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_DIR_LIGHTS; i ++ ) {
		directionalLight = directionalLights[ i ];
		getDirectionalLightInfo( directionalLight, directLight );
		#if defined( USE_SHADOWMAP ) && ( UNROLLED_LOOP_INDEX < NUM_DIR_LIGHT_SHADOWS )
		directionalLightShadow = directionalLightShadows[ i ];
		directLight.color *= ( directLight.visible && receiveShadow ) ? getShadow( directionalShadowMap[ i ], directionalLightShadow.shadowMapSize, directionalLightShadow.shadowIntensity, directionalLightShadow.shadowBias, directionalLightShadow.shadowRadius, vDirectionalShadowCoord[ i ] ) : 1.0;
		#endif
		RE_Direct( directLight, geometryPosition, geometryNormal, geometryViewDir, geometryClearcoatNormal, material, reflectedLight );
	}
	#pragma unroll_loop_end
#endif
#if ( NUM_RECT_AREA_LIGHTS > 0 ) && defined( RE_Direct_RectArea )
	RectAreaLight rectAreaLight;
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_RECT_AREA_LIGHTS; i ++ ) {
		rectAreaLight = rectAreaLights[ i ];
		RE_Direct_RectArea( rectAreaLight, geometryPosition, geometryNormal, geometryViewDir, geometryClearcoatNormal, material, reflectedLight );
	}
	#pragma unroll_loop_end
#endif
#if defined( RE_IndirectDiffuse )
	vec3 irradiance = getAmbientLightIrradiance( ambientLightColor );
	#if ( NUM_HEMI_LIGHTS > 0 )
		#pragma unroll_loop_start
		for ( int i = 0; i < NUM_HEMI_LIGHTS; i ++ ) {
			irradiance += getHemisphereLightIrradiance( hemisphereLights[ i ], geometryNormal );
		}
		#pragma unroll_loop_end
	#endif
	#if NUM_LIGHT_PROBE_GRIDS > 0
		vec3 probeWorldPos = ( ( vec4( geometryPosition, 1.0 ) - viewMatrix[ 3 ] ) * viewMatrix ).xyz;
		vec3 probeWorldNormal = transformNormalByInverseViewMatrix( geometryNormal, viewMatrix );
		int probeGrid = - 1;
		#pragma unroll_loop_start
		for ( int i = 0; i < NUM_LIGHT_PROBE_GRIDS; i ++ ) {
			if ( isInsideLightProbeGrid( probeWorldPos, probeWorldNormal, probesMin[ i ], probesMax[ i ], probesResolution[ i ] ) ) probeGrid = UNROLLED_LOOP_INDEX;
		}
		#pragma unroll_loop_end
		#pragma unroll_loop_start
		for ( int i = 0; i < NUM_LIGHT_PROBE_GRIDS; i ++ ) {
			if ( probeGrid == UNROLLED_LOOP_INDEX ) irradiance += getLightProbeGridIrradiance( probesSH[ i ], probesMin[ i ], probesMax[ i ], probesResolution[ i ], probeWorldPos, probeWorldNormal ) * probesIntensity[ i ];
		}
		#pragma unroll_loop_end
	#endif
#endif
#if defined( RE_IndirectSpecular )
	#ifdef USE_ANISOTROPY
		vec3 radianceNormal = getAnisotropyBentNormal( geometryViewDir, geometryNormal, material.roughness, material.anisotropyB, material.anisotropy );
	#else
		vec3 radianceNormal = geometryNormal;
	#endif
	vec3 radiance = getIndirectLightRadiance( reflect( - geometryViewDir, radianceNormal ), radianceNormal, material.roughness );
	#ifdef USE_RETROREFLECTION
		radiance = mix( radiance, getIndirectLightRadiance( geometryViewDir, radianceNormal, material.roughness ), saturate( material.retroreflectivity ) );
	#endif
	vec3 clearcoatRadiance = vec3( 0.0 );
	#ifdef USE_CLEARCOAT
		clearcoatRadiance += getIndirectLightRadiance( reflect( - geometryViewDir, geometryClearcoatNormal ), geometryClearcoatNormal, material.clearcoatRoughness );
	#endif
#endif`,Iz=`#if defined( RE_IndirectDiffuse )
	#ifdef USE_LIGHTMAP
		vec4 lightMapTexel = texture2D( lightMap, vLightMapUv );
		vec3 lightMapIrradiance = lightMapTexel.rgb * lightMapIntensity;
		irradiance += lightMapIrradiance;
	#endif
	#if defined( USE_ENVMAP ) && defined( ENVMAP_TYPE_PMREM )
		#if defined( STANDARD ) || defined( LAMBERT ) || defined( PHONG )
			irradiance += getIBLIrradiance( geometryNormal );
		#endif
	#endif
#endif
#if defined( USE_ENVMAP ) && defined( RE_IndirectSpecular )
	#ifdef USE_ANISOTROPY
		vec3 iblRadiance = getIBLAnisotropyRadiance( geometryViewDir, geometryNormal, material.roughness, material.anisotropyB, material.anisotropy );
	#else
		vec3 iblRadiance = getIBLRadiance( geometryViewDir, geometryNormal, material.roughness );
	#endif
	#ifdef USE_RETROREFLECTION
		#ifdef USE_ANISOTROPY
			vec3 retroIBLRadiance = getIBLAnisotropyRetroRadiance( geometryViewDir, geometryNormal, material.roughness, material.anisotropyB, material.anisotropy );
		#else
			vec3 retroIBLRadiance = getIBLRetroRadiance( geometryViewDir, geometryNormal, material.roughness );
		#endif
		iblRadiance = mix( iblRadiance, retroIBLRadiance, saturate( material.retroreflectivity ) );
	#endif
	radiance += iblRadiance;
	#ifdef USE_CLEARCOAT
		clearcoatRadiance += getIBLRadiance( geometryViewDir, geometryClearcoatNormal, material.clearcoatRoughness );
	#endif
#endif`,Lz=`#if defined( RE_IndirectDiffuse )
	RE_IndirectDiffuse( irradiance, geometryPosition, geometryNormal, geometryViewDir, geometryClearcoatNormal, material, reflectedLight );
#endif
#if defined( RE_IndirectSpecular )
	RE_IndirectSpecular( radiance, clearcoatRadiance, geometryPosition, geometryNormal, geometryViewDir, geometryClearcoatNormal, material, reflectedLight );
#endif`,Nz=`#if NUM_LIGHT_PROBE_GRIDS > 0
uniform highp sampler3D probesSH[ NUM_LIGHT_PROBE_GRIDS ];
uniform vec3 probesMin[ NUM_LIGHT_PROBE_GRIDS ];
uniform vec3 probesMax[ NUM_LIGHT_PROBE_GRIDS ];
uniform vec3 probesResolution[ NUM_LIGHT_PROBE_GRIDS ];
uniform float probesIntensity[ NUM_LIGHT_PROBE_GRIDS ];
bool isInsideLightProbeGrid( vec3 worldPos, vec3 worldNormal, vec3 probesMin, vec3 probesMax, vec3 probesResolution ) {
	vec3 spacing = ( probesMax - probesMin ) / probesResolution;
	vec3 samplePos = worldPos + worldNormal * spacing * 0.5 * step( 1.5, probesResolution );
	vec3 margin = spacing * 0.01;
	return all( greaterThanEqual( samplePos, probesMin - margin ) ) && all( lessThanEqual( samplePos, probesMax + margin ) );
}
vec3 getLightProbeGridIrradiance( highp sampler3D probesSH, vec3 probesMin, vec3 probesMax, vec3 probesResolution, vec3 worldPos, vec3 worldNormal ) {
	vec3 res = probesResolution;
	vec3 gridRange = probesMax - probesMin;
	vec3 probeSpacing = gridRange / res;
	vec3 samplePos = worldPos + worldNormal * probeSpacing * 0.5;
	vec3 uvw = clamp( ( samplePos - probesMin ) / gridRange, 0.5 / res, 1.0 - 0.5 / res );
	float nz          = res.z;
	float paddedSlices = nz + 2.0;
	float atlasDepth  = 7.0 * paddedSlices;
	float uvZBase     = uvw.z * nz + 1.0;
	vec4 s0 = textureLod( probesSH, vec3( uvw.xy, ( uvZBase                       ) / atlasDepth ), 0.0 );
	vec4 s1 = textureLod( probesSH, vec3( uvw.xy, ( uvZBase +       paddedSlices   ) / atlasDepth ), 0.0 );
	vec4 s2 = textureLod( probesSH, vec3( uvw.xy, ( uvZBase + 2.0 * paddedSlices   ) / atlasDepth ), 0.0 );
	vec4 s3 = textureLod( probesSH, vec3( uvw.xy, ( uvZBase + 3.0 * paddedSlices   ) / atlasDepth ), 0.0 );
	vec4 s4 = textureLod( probesSH, vec3( uvw.xy, ( uvZBase + 4.0 * paddedSlices   ) / atlasDepth ), 0.0 );
	vec4 s5 = textureLod( probesSH, vec3( uvw.xy, ( uvZBase + 5.0 * paddedSlices   ) / atlasDepth ), 0.0 );
	vec4 s6 = textureLod( probesSH, vec3( uvw.xy, ( uvZBase + 6.0 * paddedSlices   ) / atlasDepth ), 0.0 );
	vec3 c0 = s0.xyz;
	vec3 c1 = vec3( s0.w, s1.xy );
	vec3 c2 = vec3( s1.zw, s2.x );
	vec3 c3 = s2.yzw;
	vec3 c4 = s3.xyz;
	vec3 c5 = vec3( s3.w, s4.xy );
	vec3 c6 = vec3( s4.zw, s5.x );
	vec3 c7 = s5.yzw;
	vec3 c8 = s6.xyz;
	float x = worldNormal.x, y = worldNormal.y, z = worldNormal.z;
	vec3 result = c0 * 0.886227;
	result += c1 * 2.0 * 0.511664 * y;
	result += c2 * 2.0 * 0.511664 * z;
	result += c3 * 2.0 * 0.511664 * x;
	result += c4 * 2.0 * 0.429043 * x * y;
	result += c5 * 2.0 * 0.429043 * y * z;
	result += c6 * ( 0.743125 * z * z - 0.247708 );
	result += c7 * 2.0 * 0.429043 * x * z;
	result += c8 * 0.429043 * ( x * x - y * y );
	return max( result, vec3( 0.0 ) );
}
#endif`,Dz=`#if defined( USE_LOGARITHMIC_DEPTH_BUFFER )
	gl_FragDepth = vIsPerspective == 0.0 ? gl_FragCoord.z : log2( vFragDepth ) * logDepthBufFC * 0.5;
#endif`,Oz=`#if defined( USE_LOGARITHMIC_DEPTH_BUFFER )
	uniform float logDepthBufFC;
	varying float vFragDepth;
	varying float vIsPerspective;
#endif`,Uz=`#ifdef USE_LOGARITHMIC_DEPTH_BUFFER
	varying float vFragDepth;
	varying float vIsPerspective;
#endif`,Fz=`#ifdef USE_LOGARITHMIC_DEPTH_BUFFER
	vFragDepth = 1.0 + gl_Position.w;
	vIsPerspective = float( isPerspectiveMatrix( projectionMatrix ) );
#endif`,kz=`#ifdef USE_MAP
	vec4 sampledDiffuseColor = texture2D( map, vMapUv );
	#ifdef DECODE_VIDEO_TEXTURE
		sampledDiffuseColor = sRGBTransferEOTF( sampledDiffuseColor );
	#endif
	diffuseColor *= sampledDiffuseColor;
#endif`,Bz=`#ifdef USE_MAP
	uniform sampler2D map;
#endif`,zz=`#if defined( USE_MAP ) || defined( USE_ALPHAMAP )
	#if defined( USE_POINTS_UV )
		vec2 uv = vUv;
	#else
		vec2 uv = ( uvTransform * vec3( gl_PointCoord.x, 1.0 - gl_PointCoord.y, 1 ) ).xy;
	#endif
#endif
#ifdef USE_MAP
	diffuseColor *= texture2D( map, uv );
#endif
#ifdef USE_ALPHAMAP
	diffuseColor.a *= texture2D( alphaMap, uv ).g;
#endif`,Vz=`#if defined( USE_POINTS_UV )
	varying vec2 vUv;
#else
	#if defined( USE_MAP ) || defined( USE_ALPHAMAP )
		uniform mat3 uvTransform;
	#endif
#endif
#ifdef USE_MAP
	uniform sampler2D map;
#endif
#ifdef USE_ALPHAMAP
	uniform sampler2D alphaMap;
#endif`,Gz=`float metalnessFactor = metalness;
#ifdef USE_METALNESSMAP
	vec4 texelMetalness = texture2D( metalnessMap, vMetalnessMapUv );
	metalnessFactor *= texelMetalness.b;
#endif`,Hz=`#ifdef USE_METALNESSMAP
	uniform sampler2D metalnessMap;
#endif`,Wz=`#ifdef USE_INSTANCING_MORPH
	float morphTargetInfluences[ MORPHTARGETS_COUNT ];
	float morphTargetBaseInfluence = texelFetch( morphTexture, ivec2( 0, gl_InstanceID ), 0 ).r;
	for ( int i = 0; i < MORPHTARGETS_COUNT; i ++ ) {
		morphTargetInfluences[i] =  texelFetch( morphTexture, ivec2( i + 1, gl_InstanceID ), 0 ).r;
	}
#endif`,$z=`#if defined( USE_MORPHCOLORS )
	#if defined( USE_COLOR_ALPHA )
		vColor *= morphTargetBaseInfluence;
	#elif defined( USE_COLOR )
		vColor.rgb *= morphTargetBaseInfluence;
	#endif
	for ( int i = 0; i < MORPHTARGETS_COUNT; i ++ ) {
		#if defined( USE_COLOR_ALPHA )
			if ( morphTargetInfluences[ i ] != 0.0 ) vColor += getMorph( gl_VertexID, i, 2 ) * morphTargetInfluences[ i ];
		#elif defined( USE_COLOR )
			if ( morphTargetInfluences[ i ] != 0.0 ) vColor.rgb += getMorph( gl_VertexID, i, 2 ).rgb * morphTargetInfluences[ i ];
		#endif
	}
#endif`,Xz=`#ifdef USE_MORPHNORMALS
	objectNormal *= morphTargetBaseInfluence;
	for ( int i = 0; i < MORPHTARGETS_COUNT; i ++ ) {
		if ( morphTargetInfluences[ i ] != 0.0 ) objectNormal += getMorph( gl_VertexID, i, 1 ).xyz * morphTargetInfluences[ i ];
	}
#endif`,qz=`#ifdef USE_MORPHTARGETS
	#ifndef USE_INSTANCING_MORPH
		uniform float morphTargetBaseInfluence;
		uniform float morphTargetInfluences[ MORPHTARGETS_COUNT ];
	#endif
	uniform sampler2DArray morphTargetsTexture;
	uniform ivec2 morphTargetsTextureSize;
	vec4 getMorph( const in int vertexIndex, const in int morphTargetIndex, const in int offset ) {
		int texelIndex = vertexIndex * MORPHTARGETS_TEXTURE_STRIDE + offset;
		int y = texelIndex / morphTargetsTextureSize.x;
		int x = texelIndex - y * morphTargetsTextureSize.x;
		ivec3 morphUV = ivec3( x, y, morphTargetIndex );
		return texelFetch( morphTargetsTexture, morphUV, 0 );
	}
#endif`,Yz=`#ifdef USE_MORPHTARGETS
	transformed *= morphTargetBaseInfluence;
	for ( int i = 0; i < MORPHTARGETS_COUNT; i ++ ) {
		if ( morphTargetInfluences[ i ] != 0.0 ) transformed += getMorph( gl_VertexID, i, 0 ).xyz * morphTargetInfluences[ i ];
	}
#endif`,jz=`float faceDirection = gl_FrontFacing ? 1.0 : - 1.0;
#ifdef FLAT_SHADED
	vec3 fdx = dFdx( vViewPosition );
	vec3 fdy = dFdy( vViewPosition );
	vec3 normal = normalize( cross( fdx, fdy ) );
#else
	vec3 normal = normalize( vNormal );
	#ifdef DOUBLE_SIDED
		normal *= faceDirection;
	#endif
#endif
#if defined( USE_NORMALMAP_TANGENTSPACE ) || defined( USE_CLEARCOAT_NORMALMAP ) || defined( USE_ANISOTROPY )
	#ifdef USE_TANGENT
		mat3 tbn = mat3( normalize( vTangent ), normalize( vBitangent ), normal );
	#else
		mat3 tbn = getTangentFrame( - vViewPosition, normal,
		#if defined( USE_NORMALMAP )
			vNormalMapUv
		#elif defined( USE_CLEARCOAT_NORMALMAP )
			vClearcoatNormalMapUv
		#else
			vUv
		#endif
		);
	#endif
	#ifdef DOUBLE_SIDED
		tbn[0] *= faceDirection;
		tbn[1] *= faceDirection;
	#endif
#endif
#ifdef USE_CLEARCOAT_NORMALMAP
	#ifdef USE_TANGENT
		mat3 tbn2 = mat3( normalize( vTangent ), normalize( vBitangent ), normal );
	#else
		mat3 tbn2 = getTangentFrame( - vViewPosition, normal, vClearcoatNormalMapUv );
	#endif
	#ifdef DOUBLE_SIDED
		tbn2[0] *= faceDirection;
		tbn2[1] *= faceDirection;
	#endif
#endif
vec3 nonPerturbedNormal = normal;`,Zz=`#ifdef USE_NORMALMAP_OBJECTSPACE
	normal = texture2D( normalMap, vNormalMapUv ).xyz * 2.0 - 1.0;
	#ifdef FLIP_SIDED
		normal = - normal;
	#endif
	#ifdef DOUBLE_SIDED
		normal = normal * faceDirection;
	#endif
	normal = normalize( normalMatrix * normal );
#elif defined( USE_NORMALMAP_TANGENTSPACE )
	vec3 mapN = texture2D( normalMap, vNormalMapUv ).xyz * 2.0 - 1.0;
	#if defined( USE_PACKED_NORMALMAP )
		mapN = vec3( mapN.xy, sqrt( saturate( 1.0 - dot( mapN.xy, mapN.xy ) ) ) );
	#endif
	mapN.xy *= normalScale;
	normal = normalize( tbn * mapN );
#elif defined( USE_BUMPMAP )
	normal = perturbNormalArb( - vViewPosition, normal, dHdxy_fwd(), faceDirection );
#endif`,Kz=`#ifndef FLAT_SHADED
	varying vec3 vNormal;
	#ifdef USE_TANGENT
		varying vec3 vTangent;
		varying vec3 vBitangent;
	#endif
#endif`,Jz=`#ifndef FLAT_SHADED
	varying vec3 vNormal;
	#ifdef USE_TANGENT
		varying vec3 vTangent;
		varying vec3 vBitangent;
	#endif
#endif`,Qz=`#ifndef FLAT_SHADED
	vNormal = normalize( transformedNormal );
	#ifdef USE_TANGENT
		vTangent = normalize( transformedTangent );
		vBitangent = normalize( cross( vNormal, vTangent ) * tangent.w );
		#ifdef FLIP_SIDED
			vBitangent = - vBitangent;
		#endif
	#endif
#endif`,t9=`#ifdef USE_NORMALMAP
	uniform sampler2D normalMap;
	uniform vec2 normalScale;
#endif
#ifdef USE_NORMALMAP_OBJECTSPACE
	uniform mat3 normalMatrix;
#endif
#if ! defined ( USE_TANGENT ) && ( defined ( USE_NORMALMAP_TANGENTSPACE ) || defined ( USE_CLEARCOAT_NORMALMAP ) || defined( USE_ANISOTROPY ) )
	mat3 getTangentFrame( vec3 eye_pos, vec3 surf_norm, vec2 uv ) {
		vec3 q0 = dFdx( eye_pos.xyz );
		vec3 q1 = dFdy( eye_pos.xyz );
		vec2 st0 = dFdx( uv.st );
		vec2 st1 = dFdy( uv.st );
		vec3 N = surf_norm;
		vec3 q1perp = cross( q1, N );
		vec3 q0perp = cross( N, q0 );
		vec3 T = q1perp * st0.x + q0perp * st1.x;
		vec3 B = q1perp * st0.y + q0perp * st1.y;
		float det = max( dot( T, T ), dot( B, B ) );
		float scale = ( det == 0.0 ) ? 0.0 : inversesqrt( det );
		return mat3( T * scale, B * scale, N );
	}
#endif`,e9=`#ifdef USE_CLEARCOAT
	vec3 clearcoatNormal = nonPerturbedNormal;
#endif`,n9=`#ifdef USE_CLEARCOAT_NORMALMAP
	vec3 clearcoatMapN = texture2D( clearcoatNormalMap, vClearcoatNormalMapUv ).xyz * 2.0 - 1.0;
	clearcoatMapN.xy *= clearcoatNormalScale;
	clearcoatNormal = normalize( tbn2 * clearcoatMapN );
#endif`,i9=`#ifdef USE_CLEARCOATMAP
	uniform sampler2D clearcoatMap;
#endif
#ifdef USE_CLEARCOAT_NORMALMAP
	uniform sampler2D clearcoatNormalMap;
	uniform vec2 clearcoatNormalScale;
#endif
#ifdef USE_CLEARCOAT_ROUGHNESSMAP
	uniform sampler2D clearcoatRoughnessMap;
#endif`,r9=`#ifdef USE_IRIDESCENCEMAP
	uniform sampler2D iridescenceMap;
#endif
#ifdef USE_IRIDESCENCE_THICKNESSMAP
	uniform sampler2D iridescenceThicknessMap;
#endif`,s9=`#ifdef OPAQUE
diffuseColor.a = 1.0;
#endif
#ifdef USE_TRANSMISSION
diffuseColor.a *= material.transmissionAlpha;
#endif
gl_FragColor = vec4( outgoingLight, diffuseColor.a );`,o9=`vec3 packNormalToRGB( const in vec3 normal ) {
	return normalize( normal ) * 0.5 + 0.5;
}
vec3 unpackRGBToNormal( const in vec3 rgb ) {
	return 2.0 * rgb.xyz - 1.0;
}
const float PackUpscale = 256. / 255.;const float UnpackDownscale = 255. / 256.;const float ShiftRight8 = 1. / 256.;
const float Inv255 = 1. / 255.;
const vec4 PackFactors = vec4( 1.0, 256.0, 256.0 * 256.0, 256.0 * 256.0 * 256.0 );
const vec2 UnpackFactors2 = vec2( UnpackDownscale, 1.0 / PackFactors.g );
const vec3 UnpackFactors3 = vec3( UnpackDownscale / PackFactors.rg, 1.0 / PackFactors.b );
const vec4 UnpackFactors4 = vec4( UnpackDownscale / PackFactors.rgb, 1.0 / PackFactors.a );
vec4 packDepthToRGBA( const in float v ) {
	if( v <= 0.0 )
		return vec4( 0., 0., 0., 0. );
	if( v >= 1.0 )
		return vec4( 1., 1., 1., 1. );
	float vuf;
	float af = modf( v * PackFactors.a, vuf );
	float bf = modf( vuf * ShiftRight8, vuf );
	float gf = modf( vuf * ShiftRight8, vuf );
	return vec4( vuf * Inv255, gf * PackUpscale, bf * PackUpscale, af );
}
vec3 packDepthToRGB( const in float v ) {
	if( v <= 0.0 )
		return vec3( 0., 0., 0. );
	if( v >= 1.0 )
		return vec3( 1., 1., 1. );
	float vuf;
	float bf = modf( v * PackFactors.b, vuf );
	float gf = modf( vuf * ShiftRight8, vuf );
	return vec3( vuf * Inv255, gf * PackUpscale, bf );
}
vec2 packDepthToRG( const in float v ) {
	if( v <= 0.0 )
		return vec2( 0., 0. );
	if( v >= 1.0 )
		return vec2( 1., 1. );
	float vuf;
	float gf = modf( v * 256., vuf );
	return vec2( vuf * Inv255, gf );
}
float unpackRGBAToDepth( const in vec4 v ) {
	return dot( v, UnpackFactors4 );
}
float unpackRGBToDepth( const in vec3 v ) {
	return dot( v, UnpackFactors3 );
}
float unpackRGToDepth( const in vec2 v ) {
	return v.r * UnpackFactors2.r + v.g * UnpackFactors2.g;
}
vec4 pack2HalfToRGBA( const in vec2 v ) {
	vec4 r = vec4( v.x, fract( v.x * 255.0 ), v.y, fract( v.y * 255.0 ) );
	return vec4( r.x - r.y / 255.0, r.y, r.z - r.w / 255.0, r.w );
}
vec2 unpackRGBATo2Half( const in vec4 v ) {
	return vec2( v.x + ( v.y / 255.0 ), v.z + ( v.w / 255.0 ) );
}
float viewZToOrthographicDepth( const in float viewZ, const in float near, const in float far ) {
	return ( viewZ + near ) / ( near - far );
}
float orthographicDepthToViewZ( const in float depth, const in float near, const in float far ) {
	#ifdef USE_REVERSED_DEPTH_BUFFER
	
		return depth * ( far - near ) - far;
	#else
		return depth * ( near - far ) - near;
	#endif
}
float viewZToPerspectiveDepth( const in float viewZ, const in float near, const in float far ) {
	return ( ( near + viewZ ) * far ) / ( ( far - near ) * viewZ );
}
float perspectiveDepthToViewZ( const in float depth, const in float near, const in float far ) {
	
	#ifdef USE_REVERSED_DEPTH_BUFFER
		return ( near * far ) / ( ( near - far ) * depth - near );
	#else
		return ( near * far ) / ( ( far - near ) * depth - far );
	#endif
}`,a9=`#ifdef PREMULTIPLIED_ALPHA
	gl_FragColor.rgb *= gl_FragColor.a;
#endif`,l9=`vec4 mvPosition = vec4( transformed, 1.0 );
#ifdef USE_BATCHING
	mvPosition = batchingMatrix * mvPosition;
#endif
#ifdef USE_INSTANCING
	mvPosition = instanceMatrix * mvPosition;
#endif
mvPosition = modelViewMatrix * mvPosition;
gl_Position = projectionMatrix * mvPosition;`,c9=`#ifdef DITHERING
	gl_FragColor.rgb = dithering( gl_FragColor.rgb );
#endif`,u9=`#ifdef DITHERING
	vec3 dithering( vec3 color ) {
		float grid_position = rand( gl_FragCoord.xy );
		vec3 dither_shift_RGB = vec3( 0.25 / 255.0, -0.25 / 255.0, 0.25 / 255.0 );
		dither_shift_RGB = mix( 2.0 * dither_shift_RGB, -2.0 * dither_shift_RGB, grid_position );
		return color + dither_shift_RGB;
	}
#endif`,f9=`float roughnessFactor = roughness;
#ifdef USE_ROUGHNESSMAP
	vec4 texelRoughness = texture2D( roughnessMap, vRoughnessMapUv );
	roughnessFactor *= texelRoughness.g;
#endif`,h9=`#ifdef USE_ROUGHNESSMAP
	uniform sampler2D roughnessMap;
#endif`,d9=`#if NUM_SPOT_LIGHT_COORDS > 0
	varying vec4 vSpotLightCoord[ NUM_SPOT_LIGHT_COORDS ];
#endif
#if NUM_SPOT_LIGHT_MAPS > 0
	uniform sampler2D spotLightMap[ NUM_SPOT_LIGHT_MAPS ];
#endif
#ifdef USE_SHADOWMAP
	#if NUM_SUN_LIGHT_SHADOWS > 0
		#define SUN_LIGHT_CASCADES 2
		#if defined( SHADOWMAP_TYPE_PCF )
			uniform sampler2DShadow sunShadowMap[ NUM_SUN_LIGHT_SHADOWS ];
		#else
			uniform sampler2D sunShadowMap[ NUM_SUN_LIGHT_SHADOWS ];
		#endif
		uniform mat4 sunShadowMatrix[ NUM_SUN_LIGHT_SHADOWS * SUN_LIGHT_CASCADES ];
		uniform vec4 sunShadowCascade[ NUM_SUN_LIGHT_SHADOWS * SUN_LIGHT_CASCADES ];
		varying vec4 vSunShadowWorldPosition;
		varying vec3 vSunShadowWorldNormal;
		struct SunLightShadow {
			float shadowIntensity;
			float shadowBias;
			float shadowNormalBias;
			float shadowRadius;
			vec2 shadowMapSize;
		};
		uniform SunLightShadow sunLightShadows[ NUM_SUN_LIGHT_SHADOWS ];
	#endif
	#if NUM_DIR_LIGHT_SHADOWS > 0
		#if defined( SHADOWMAP_TYPE_PCF )
			uniform sampler2DShadow directionalShadowMap[ NUM_DIR_LIGHT_SHADOWS ];
		#else
			uniform sampler2D directionalShadowMap[ NUM_DIR_LIGHT_SHADOWS ];
		#endif
		varying vec4 vDirectionalShadowCoord[ NUM_DIR_LIGHT_SHADOWS ];
		struct DirectionalLightShadow {
			float shadowIntensity;
			float shadowBias;
			float shadowNormalBias;
			float shadowRadius;
			vec2 shadowMapSize;
		};
		uniform DirectionalLightShadow directionalLightShadows[ NUM_DIR_LIGHT_SHADOWS ];
	#endif
	#if NUM_SPOT_LIGHT_SHADOWS > 0
		#if defined( SHADOWMAP_TYPE_PCF )
			uniform sampler2DShadow spotShadowMap[ NUM_SPOT_LIGHT_SHADOWS ];
		#else
			uniform sampler2D spotShadowMap[ NUM_SPOT_LIGHT_SHADOWS ];
		#endif
		struct SpotLightShadow {
			float shadowIntensity;
			float shadowBias;
			float shadowNormalBias;
			float shadowRadius;
			vec2 shadowMapSize;
		};
		uniform SpotLightShadow spotLightShadows[ NUM_SPOT_LIGHT_SHADOWS ];
	#endif
	#if NUM_POINT_LIGHT_SHADOWS > 0
		#if defined( SHADOWMAP_TYPE_PCF )
			uniform samplerCubeShadow pointShadowMap[ NUM_POINT_LIGHT_SHADOWS ];
		#elif defined( SHADOWMAP_TYPE_BASIC )
			uniform samplerCube pointShadowMap[ NUM_POINT_LIGHT_SHADOWS ];
		#endif
		varying vec4 vPointShadowCoord[ NUM_POINT_LIGHT_SHADOWS ];
		struct PointLightShadow {
			float shadowIntensity;
			float shadowBias;
			float shadowNormalBias;
			float shadowRadius;
			vec2 shadowMapSize;
			float shadowCameraNear;
			float shadowCameraFar;
		};
		uniform PointLightShadow pointLightShadows[ NUM_POINT_LIGHT_SHADOWS ];
	#endif
	#if defined( SHADOWMAP_TYPE_PCF )
		float interleavedGradientNoise( vec2 position ) {
			return fract( 52.9829189 * fract( dot( position, vec2( 0.06711056, 0.00583715 ) ) ) );
		}
		vec2 vogelDiskSample( int sampleIndex, int samplesCount, float phi ) {
			const float goldenAngle = 2.399963229728653;
			float r = sqrt( ( float( sampleIndex ) + 0.5 ) / float( samplesCount ) );
			float theta = float( sampleIndex ) * goldenAngle + phi;
			return vec2( cos( theta ), sin( theta ) ) * r;
		}
	#endif
	#if defined( SHADOWMAP_TYPE_PCF )
		float getShadow( sampler2DShadow shadowMap, vec2 shadowMapSize, float shadowIntensity, float shadowBias, float shadowRadius, vec4 shadowCoord ) {
			float shadow = 1.0;
			shadowCoord.xyz /= shadowCoord.w;
			#ifdef USE_REVERSED_DEPTH_BUFFER
				shadowCoord.z -= shadowBias;
			#else
				shadowCoord.z += shadowBias;
			#endif
			bool inFrustum = shadowCoord.x >= 0.0 && shadowCoord.x <= 1.0 && shadowCoord.y >= 0.0 && shadowCoord.y <= 1.0;
			bool frustumTest = inFrustum && shadowCoord.z <= 1.0;
			if ( frustumTest ) {
				vec2 texelSize = vec2( 1.0 ) / shadowMapSize;
				vec2 radius = shadowRadius * texelSize;
				float phi = interleavedGradientNoise( gl_FragCoord.xy ) * PI2;
				shadow = (
					texture( shadowMap, vec3( shadowCoord.xy + vogelDiskSample( 0, 5, phi ) * radius, shadowCoord.z ) ) +
					texture( shadowMap, vec3( shadowCoord.xy + vogelDiskSample( 1, 5, phi ) * radius, shadowCoord.z ) ) +
					texture( shadowMap, vec3( shadowCoord.xy + vogelDiskSample( 2, 5, phi ) * radius, shadowCoord.z ) ) +
					texture( shadowMap, vec3( shadowCoord.xy + vogelDiskSample( 3, 5, phi ) * radius, shadowCoord.z ) ) +
					texture( shadowMap, vec3( shadowCoord.xy + vogelDiskSample( 4, 5, phi ) * radius, shadowCoord.z ) )
				) * 0.2;
			}
			return mix( 1.0, shadow, shadowIntensity );
		}
	#elif defined( SHADOWMAP_TYPE_VSM )
		float getShadow( sampler2D shadowMap, vec2 shadowMapSize, float shadowIntensity, float shadowBias, float shadowRadius, vec4 shadowCoord ) {
			float shadow = 1.0;
			shadowCoord.xyz /= shadowCoord.w;
			#ifdef USE_REVERSED_DEPTH_BUFFER
				shadowCoord.z -= shadowBias;
			#else
				shadowCoord.z += shadowBias;
			#endif
			bool inFrustum = shadowCoord.x >= 0.0 && shadowCoord.x <= 1.0 && shadowCoord.y >= 0.0 && shadowCoord.y <= 1.0;
			bool frustumTest = inFrustum && shadowCoord.z <= 1.0;
			if ( frustumTest ) {
				vec2 distribution = textureLod( shadowMap, shadowCoord.xy, 0.0 ).rg;
				float mean = distribution.x;
				float variance = distribution.y * distribution.y;
				#ifdef USE_REVERSED_DEPTH_BUFFER
					float hard_shadow = step( mean, shadowCoord.z );
				#else
					float hard_shadow = step( shadowCoord.z, mean );
				#endif
				
				if ( hard_shadow == 1.0 ) {
					shadow = 1.0;
				} else {
					variance = max( variance, 0.0000001 );
					float d = shadowCoord.z - mean;
					float p_max = variance / ( variance + d * d );
					p_max = clamp( ( p_max - 0.3 ) / 0.65, 0.0, 1.0 );
					shadow = max( hard_shadow, p_max );
				}
			}
			return mix( 1.0, shadow, shadowIntensity );
		}
	#else
		float getShadow( sampler2D shadowMap, vec2 shadowMapSize, float shadowIntensity, float shadowBias, float shadowRadius, vec4 shadowCoord ) {
			float shadow = 1.0;
			shadowCoord.xyz /= shadowCoord.w;
			#ifdef USE_REVERSED_DEPTH_BUFFER
				shadowCoord.z -= shadowBias;
			#else
				shadowCoord.z += shadowBias;
			#endif
			bool inFrustum = shadowCoord.x >= 0.0 && shadowCoord.x <= 1.0 && shadowCoord.y >= 0.0 && shadowCoord.y <= 1.0;
			bool frustumTest = inFrustum && shadowCoord.z <= 1.0;
			if ( frustumTest ) {
				float depth = textureLod( shadowMap, shadowCoord.xy, 0.0 ).r;
				#ifdef USE_REVERSED_DEPTH_BUFFER
					shadow = step( depth, shadowCoord.z );
				#else
					shadow = step( shadowCoord.z, depth );
				#endif
			}
			return mix( 1.0, shadow, shadowIntensity );
		}
	#endif
	#if NUM_SUN_LIGHT_SHADOWS > 0
		float getSunShadow(
			#if defined( SHADOWMAP_TYPE_PCF )
				sampler2DShadow shadowMap,
			#else
				sampler2D shadowMap,
			#endif
			SunLightShadow sunLightShadow,
			int shadowIndex
		) {
			vec4 shadowWorldPosition = vec4( vSunShadowWorldPosition.xyz + vSunShadowWorldNormal * sunLightShadow.shadowNormalBias, 1.0 );
			float viewDepth = vSunShadowWorldPosition.w;
			int cascadeOffset = shadowIndex * SUN_LIGHT_CASCADES;
			float shadow = 1.0;
			for ( int i = SUN_LIGHT_CASCADES - 1; i >= 0; i -- ) {
				vec4 cascade = sunShadowCascade[ cascadeOffset + i ];
				if ( viewDepth >= cascade.x && viewDepth < cascade.y ) {
					float cascadeShadow = getShadow(
						shadowMap,
						sunLightShadow.shadowMapSize,
						sunLightShadow.shadowIntensity,
						sunLightShadow.shadowBias,
						sunLightShadow.shadowRadius,
						sunShadowMatrix[ cascadeOffset + i ] * shadowWorldPosition
					);
					shadow = mix( cascadeShadow, shadow, smoothstep( cascade.z, cascade.y, viewDepth ) );
				}
			}
			return shadow;
		}
	#endif
	#if NUM_POINT_LIGHT_SHADOWS > 0
	#if defined( SHADOWMAP_TYPE_PCF )
	float getPointShadow( samplerCubeShadow shadowMap, vec2 shadowMapSize, float shadowIntensity, float shadowBias, float shadowRadius, vec4 shadowCoord, float shadowCameraNear, float shadowCameraFar ) {
		float shadow = 1.0;
		vec3 lightToPosition = shadowCoord.xyz;
		vec3 bd3D = normalize( lightToPosition );
		vec3 absVec = abs( lightToPosition );
		float viewSpaceZ = max( max( absVec.x, absVec.y ), absVec.z );
		if ( viewSpaceZ - shadowCameraFar <= 0.0 && viewSpaceZ - shadowCameraNear >= 0.0 ) {
			float lightDistance = length( lightToPosition );
			float depthRange = shadowCameraFar - shadowCameraNear;
			#ifdef USE_REVERSED_DEPTH_BUFFER
				float depthA = - shadowCameraNear / depthRange - shadowBias;
				float depthB = shadowCameraNear * shadowCameraFar / ( depthRange * lightDistance );
			#else
				float depthA = shadowCameraFar / depthRange + shadowBias;
				float depthB = - shadowCameraNear * shadowCameraFar / ( depthRange * lightDistance );
			#endif
			float texelSize = shadowRadius / shadowMapSize.x;
			vec3 absDir = abs( bd3D );
			vec3 tangent = absDir.x > absDir.z ? vec3( 0.0, 1.0, 0.0 ) : vec3( 1.0, 0.0, 0.0 );
			tangent = normalize( cross( bd3D, tangent ) );
			vec3 bitangent = cross( bd3D, tangent );
			float phi = interleavedGradientNoise( gl_FragCoord.xy ) * PI2;
			shadow = 0.0;
			for ( int i = 0; i < 5; i ++ ) {
				vec2 offset = vogelDiskSample( i, 5, phi );
				vec3 direction = bd3D + ( tangent * offset.x + bitangent * offset.y ) * texelSize;
				vec3 absDirection = abs( direction );
				float dp = depthA + depthB / max( max( absDirection.x, absDirection.y ), absDirection.z );
				shadow += texture( shadowMap, vec4( direction, dp ) );
			}
			shadow *= 0.2;
		}
		return mix( 1.0, shadow, shadowIntensity );
	}
	#elif defined( SHADOWMAP_TYPE_BASIC )
	float getPointShadow( samplerCube shadowMap, vec2 shadowMapSize, float shadowIntensity, float shadowBias, float shadowRadius, vec4 shadowCoord, float shadowCameraNear, float shadowCameraFar ) {
		float shadow = 1.0;
		vec3 lightToPosition = shadowCoord.xyz;
		vec3 absVec = abs( lightToPosition );
		float viewSpaceZ = max( max( absVec.x, absVec.y ), absVec.z );
		if ( viewSpaceZ - shadowCameraFar <= 0.0 && viewSpaceZ - shadowCameraNear >= 0.0 ) {
			float dp = ( shadowCameraFar * ( viewSpaceZ - shadowCameraNear ) ) / ( viewSpaceZ * ( shadowCameraFar - shadowCameraNear ) );
			dp += shadowBias;
			vec3 bd3D = normalize( lightToPosition );
			float depth = textureLod( shadowMap, bd3D, 0.0 ).r;
			#ifdef USE_REVERSED_DEPTH_BUFFER
				depth = 1.0 - depth;
			#endif
			shadow = step( dp, depth );
		}
		return mix( 1.0, shadow, shadowIntensity );
	}
	#endif
	#endif
#endif`,p9=`#if NUM_SPOT_LIGHT_COORDS > 0
	uniform mat4 spotLightMatrix[ NUM_SPOT_LIGHT_COORDS ];
	varying vec4 vSpotLightCoord[ NUM_SPOT_LIGHT_COORDS ];
#endif
#ifdef USE_SHADOWMAP
	#if NUM_SUN_LIGHT_SHADOWS > 0
		varying vec4 vSunShadowWorldPosition;
		varying vec3 vSunShadowWorldNormal;
	#endif
	#if NUM_DIR_LIGHT_SHADOWS > 0
		uniform mat4 directionalShadowMatrix[ NUM_DIR_LIGHT_SHADOWS ];
		varying vec4 vDirectionalShadowCoord[ NUM_DIR_LIGHT_SHADOWS ];
		struct DirectionalLightShadow {
			float shadowIntensity;
			float shadowBias;
			float shadowNormalBias;
			float shadowRadius;
			vec2 shadowMapSize;
		};
		uniform DirectionalLightShadow directionalLightShadows[ NUM_DIR_LIGHT_SHADOWS ];
	#endif
	#if NUM_SPOT_LIGHT_SHADOWS > 0
		struct SpotLightShadow {
			float shadowIntensity;
			float shadowBias;
			float shadowNormalBias;
			float shadowRadius;
			vec2 shadowMapSize;
		};
		uniform SpotLightShadow spotLightShadows[ NUM_SPOT_LIGHT_SHADOWS ];
	#endif
	#if NUM_POINT_LIGHT_SHADOWS > 0
		uniform mat4 pointShadowMatrix[ NUM_POINT_LIGHT_SHADOWS ];
		varying vec4 vPointShadowCoord[ NUM_POINT_LIGHT_SHADOWS ];
		struct PointLightShadow {
			float shadowIntensity;
			float shadowBias;
			float shadowNormalBias;
			float shadowRadius;
			vec2 shadowMapSize;
			float shadowCameraNear;
			float shadowCameraFar;
		};
		uniform PointLightShadow pointLightShadows[ NUM_POINT_LIGHT_SHADOWS ];
	#endif
#endif`,m9=`#if ( defined( USE_SHADOWMAP ) && ( NUM_DIR_LIGHT_SHADOWS > 0 || NUM_SUN_LIGHT_SHADOWS > 0 || NUM_POINT_LIGHT_SHADOWS > 0 ) ) || ( NUM_SPOT_LIGHT_COORDS > 0 )
	#ifdef HAS_NORMAL
		vec3 shadowWorldNormal = transformNormalByInverseViewMatrix( transformedNormal, viewMatrix );
	#else
		vec3 shadowWorldNormal = vec3( 0.0 );
	#endif
	vec4 shadowWorldPosition;
#endif
#if defined( USE_SHADOWMAP )
	#if NUM_SUN_LIGHT_SHADOWS > 0
		vSunShadowWorldPosition = vec4( worldPosition.xyz, - mvPosition.z );
		vSunShadowWorldNormal = shadowWorldNormal;
	#endif
	#if NUM_DIR_LIGHT_SHADOWS > 0
		#pragma unroll_loop_start
		for ( int i = 0; i < NUM_DIR_LIGHT_SHADOWS; i ++ ) {
			shadowWorldPosition = worldPosition + vec4( shadowWorldNormal * directionalLightShadows[ i ].shadowNormalBias, 0 );
			vDirectionalShadowCoord[ i ] = directionalShadowMatrix[ i ] * shadowWorldPosition;
		}
		#pragma unroll_loop_end
	#endif
	#if NUM_POINT_LIGHT_SHADOWS > 0
		#pragma unroll_loop_start
		for ( int i = 0; i < NUM_POINT_LIGHT_SHADOWS; i ++ ) {
			shadowWorldPosition = worldPosition + vec4( shadowWorldNormal * pointLightShadows[ i ].shadowNormalBias, 0 );
			vPointShadowCoord[ i ] = pointShadowMatrix[ i ] * shadowWorldPosition;
		}
		#pragma unroll_loop_end
	#endif
#endif
#if NUM_SPOT_LIGHT_COORDS > 0
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_SPOT_LIGHT_COORDS; i ++ ) {
		shadowWorldPosition = worldPosition;
		#if ( defined( USE_SHADOWMAP ) && UNROLLED_LOOP_INDEX < NUM_SPOT_LIGHT_SHADOWS )
			shadowWorldPosition.xyz += shadowWorldNormal * spotLightShadows[ i ].shadowNormalBias;
		#endif
		vSpotLightCoord[ i ] = spotLightMatrix[ i ] * shadowWorldPosition;
	}
	#pragma unroll_loop_end
#endif`,g9=`float getShadowMask() {
	float shadow = 1.0;
	#ifdef USE_SHADOWMAP
	#if NUM_SUN_LIGHT_SHADOWS > 0
	SunLightShadow sunLight;
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_SUN_LIGHT_SHADOWS; i ++ ) {
		sunLight = sunLightShadows[ i ];
		shadow *= receiveShadow ? getSunShadow( sunShadowMap[ i ], sunLight, UNROLLED_LOOP_INDEX ) : 1.0;
	}
	#pragma unroll_loop_end
	#endif
	#if NUM_DIR_LIGHT_SHADOWS > 0
	DirectionalLightShadow directionalLight;
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_DIR_LIGHT_SHADOWS; i ++ ) {
		directionalLight = directionalLightShadows[ i ];
		shadow *= receiveShadow ? getShadow( directionalShadowMap[ i ], directionalLight.shadowMapSize, directionalLight.shadowIntensity, directionalLight.shadowBias, directionalLight.shadowRadius, vDirectionalShadowCoord[ i ] ) : 1.0;
	}
	#pragma unroll_loop_end
	#endif
	#if NUM_SPOT_LIGHT_SHADOWS > 0
	SpotLightShadow spotLight;
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_SPOT_LIGHT_SHADOWS; i ++ ) {
		spotLight = spotLightShadows[ i ];
		shadow *= receiveShadow ? getShadow( spotShadowMap[ i ], spotLight.shadowMapSize, spotLight.shadowIntensity, spotLight.shadowBias, spotLight.shadowRadius, vSpotLightCoord[ i ] ) : 1.0;
	}
	#pragma unroll_loop_end
	#endif
	#if NUM_POINT_LIGHT_SHADOWS > 0 && ( defined( SHADOWMAP_TYPE_PCF ) || defined( SHADOWMAP_TYPE_BASIC ) )
	PointLightShadow pointLight;
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_POINT_LIGHT_SHADOWS; i ++ ) {
		pointLight = pointLightShadows[ i ];
		shadow *= receiveShadow ? getPointShadow( pointShadowMap[ i ], pointLight.shadowMapSize, pointLight.shadowIntensity, pointLight.shadowBias, pointLight.shadowRadius, vPointShadowCoord[ i ], pointLight.shadowCameraNear, pointLight.shadowCameraFar ) : 1.0;
	}
	#pragma unroll_loop_end
	#endif
	#endif
	return shadow;
}`,y9=`#ifdef USE_SKINNING
	mat4 boneMatX = getBoneMatrix( skinIndex.x );
	mat4 boneMatY = getBoneMatrix( skinIndex.y );
	mat4 boneMatZ = getBoneMatrix( skinIndex.z );
	mat4 boneMatW = getBoneMatrix( skinIndex.w );
#endif`,_9=`#ifdef USE_SKINNING
	uniform mat4 bindMatrix;
	uniform mat4 bindMatrixInverse;
	uniform highp sampler2D boneTexture;
	mat4 getBoneMatrix( const in float i ) {
		int size = textureSize( boneTexture, 0 ).x;
		int j = int( i ) * 4;
		int x = j % size;
		int y = j / size;
		vec4 v1 = texelFetch( boneTexture, ivec2( x, y ), 0 );
		vec4 v2 = texelFetch( boneTexture, ivec2( x + 1, y ), 0 );
		vec4 v3 = texelFetch( boneTexture, ivec2( x + 2, y ), 0 );
		vec4 v4 = texelFetch( boneTexture, ivec2( x + 3, y ), 0 );
		return mat4( v1, v2, v3, v4 );
	}
#endif`,x9=`#ifdef USE_SKINNING
	vec4 skinVertex = bindMatrix * vec4( transformed, 1.0 );
	vec4 skinned = vec4( 0.0 );
	skinned += boneMatX * skinVertex * skinWeight.x;
	skinned += boneMatY * skinVertex * skinWeight.y;
	skinned += boneMatZ * skinVertex * skinWeight.z;
	skinned += boneMatW * skinVertex * skinWeight.w;
	transformed = ( bindMatrixInverse * skinned ).xyz;
#endif`,v9=`#ifdef USE_SKINNING
	mat4 skinMatrix = mat4( 0.0 );
	skinMatrix += skinWeight.x * boneMatX;
	skinMatrix += skinWeight.y * boneMatY;
	skinMatrix += skinWeight.z * boneMatZ;
	skinMatrix += skinWeight.w * boneMatW;
	skinMatrix = bindMatrixInverse * skinMatrix * bindMatrix;
	objectNormal = vec4( skinMatrix * vec4( objectNormal, 0.0 ) ).xyz;
	#ifdef USE_TANGENT
		objectTangent = vec4( skinMatrix * vec4( objectTangent, 0.0 ) ).xyz;
	#endif
#endif`,b9=`float specularStrength;
#ifdef USE_SPECULARMAP
	vec4 texelSpecular = texture2D( specularMap, vSpecularMapUv );
	specularStrength = texelSpecular.r;
#else
	specularStrength = 1.0;
#endif`,M9=`#ifdef USE_SPECULARMAP
	uniform sampler2D specularMap;
#endif`,w9=`#if defined( TONE_MAPPING )
	gl_FragColor.rgb = toneMapping( gl_FragColor.rgb );
#endif`,S9=`#ifndef saturate
#define saturate( a ) clamp( a, 0.0, 1.0 )
#endif
uniform float toneMappingExposure;
vec3 LinearToneMapping( vec3 color ) {
	return saturate( toneMappingExposure * color );
}
vec3 ReinhardToneMapping( vec3 color ) {
	color *= toneMappingExposure;
	return saturate( color / ( vec3( 1.0 ) + color ) );
}
vec3 CineonToneMapping( vec3 color ) {
	color *= toneMappingExposure;
	color = max( vec3( 0.0 ), color - 0.004 );
	return pow( ( color * ( 6.2 * color + 0.5 ) ) / ( color * ( 6.2 * color + 1.7 ) + 0.06 ), vec3( 2.2 ) );
}
vec3 RRTAndODTFit( vec3 v ) {
	vec3 a = v * ( v + 0.0245786 ) - 0.000090537;
	vec3 b = v * ( 0.983729 * v + 0.4329510 ) + 0.238081;
	return a / b;
}
vec3 ACESFilmicToneMapping( vec3 color ) {
	const mat3 ACESInputMat = mat3(
		vec3( 0.59719, 0.07600, 0.02840 ),		vec3( 0.35458, 0.90834, 0.13383 ),
		vec3( 0.04823, 0.01566, 0.83777 )
	);
	const mat3 ACESOutputMat = mat3(
		vec3(  1.60475, -0.10208, -0.00327 ),		vec3( -0.53108,  1.10813, -0.07276 ),
		vec3( -0.07367, -0.00605,  1.07602 )
	);
	color *= toneMappingExposure / 0.6;
	color = ACESInputMat * color;
	color = RRTAndODTFit( color );
	color = ACESOutputMat * color;
	return saturate( color );
}
const mat3 LINEAR_REC2020_TO_LINEAR_SRGB = mat3(
	vec3( 1.6605, - 0.1246, - 0.0182 ),
	vec3( - 0.5876, 1.1329, - 0.1006 ),
	vec3( - 0.0728, - 0.0083, 1.1187 )
);
const mat3 LINEAR_SRGB_TO_LINEAR_REC2020 = mat3(
	vec3( 0.6274, 0.0691, 0.0164 ),
	vec3( 0.3293, 0.9195, 0.0880 ),
	vec3( 0.0433, 0.0113, 0.8956 )
);
vec3 agxDefaultContrastApprox( vec3 x ) {
	vec3 x2 = x * x;
	vec3 x4 = x2 * x2;
	return + 15.5 * x4 * x2
		- 40.14 * x4 * x
		+ 31.96 * x4
		- 6.868 * x2 * x
		+ 0.4298 * x2
		+ 0.1191 * x
		- 0.00232;
}
vec3 AgXToneMapping( vec3 color ) {
	const mat3 AgXInsetMatrix = mat3(
		vec3( 0.856627153315983, 0.137318972929847, 0.11189821299995 ),
		vec3( 0.0951212405381588, 0.761241990602591, 0.0767994186031903 ),
		vec3( 0.0482516061458583, 0.101439036467562, 0.811302368396859 )
	);
	const mat3 AgXOutsetMatrix = mat3(
		vec3( 1.1271005818144368, - 0.1413297634984383, - 0.14132976349843826 ),
		vec3( - 0.11060664309660323, 1.157823702216272, - 0.11060664309660294 ),
		vec3( - 0.016493938717834573, - 0.016493938717834257, 1.2519364065950405 )
	);
	const float AgxMinEv = - 12.47393;	const float AgxMaxEv = 4.026069;
	color *= toneMappingExposure;
	color = LINEAR_SRGB_TO_LINEAR_REC2020 * color;
	color = AgXInsetMatrix * color;
	color = max( color, 1e-10 );	color = log2( color );
	color = ( color - AgxMinEv ) / ( AgxMaxEv - AgxMinEv );
	color = clamp( color, 0.0, 1.0 );
	color = agxDefaultContrastApprox( color );
	color = AgXOutsetMatrix * color;
	color = pow( max( vec3( 0.0 ), color ), vec3( 2.2 ) );
	color = LINEAR_REC2020_TO_LINEAR_SRGB * color;
	color = clamp( color, 0.0, 1.0 );
	return color;
}
vec3 NeutralToneMapping( vec3 color ) {
	const float StartCompression = 0.8 - 0.04;
	const float Desaturation = 0.15;
	color *= toneMappingExposure;
	float x = min( color.r, min( color.g, color.b ) );
	float offset = x < 0.08 ? x - 6.25 * x * x : 0.04;
	color -= offset;
	float peak = max( color.r, max( color.g, color.b ) );
	if ( peak < StartCompression ) return color;
	float d = 1. - StartCompression;
	float newPeak = 1. - d * d / ( peak + d - StartCompression );
	color *= newPeak / peak;
	float g = 1. - 1. / ( Desaturation * ( peak - newPeak ) + 1. );
	return mix( color, vec3( newPeak ), g );
}
vec3 CustomToneMapping( vec3 color ) { return color; }`,E9=`#ifdef USE_TRANSMISSION
	material.transmission = transmission;
	material.transmissionAlpha = 1.0;
	material.thickness = thickness;
	material.attenuationDistance = attenuationDistance;
	material.attenuationColor = attenuationColor;
	#ifdef USE_TRANSMISSIONMAP
		material.transmission *= texture2D( transmissionMap, vTransmissionMapUv ).r;
	#endif
	#ifdef USE_THICKNESSMAP
		material.thickness *= texture2D( thicknessMap, vThicknessMapUv ).g;
	#endif
	vec3 pos = vWorldPosition;
	vec3 v = normalize( cameraPosition - pos );
	vec3 n = transformNormalByInverseViewMatrix( normal, viewMatrix );
	vec4 transmitted = getIBLVolumeRefraction(
		n, v, material.roughness, material.diffuseContribution, material.specularColorBlended, material.specularF90,
		pos, modelMatrix, viewMatrix, projectionMatrix, material.dispersion, material.ior, material.thickness,
		material.attenuationColor, material.attenuationDistance );
	material.transmissionAlpha = mix( material.transmissionAlpha, transmitted.a, material.transmission );
	totalDiffuse = mix( totalDiffuse, transmitted.rgb, material.transmission );
#endif`,T9=`#ifdef USE_TRANSMISSION
	uniform float transmission;
	uniform float thickness;
	uniform float attenuationDistance;
	uniform vec3 attenuationColor;
	#ifdef USE_TRANSMISSIONMAP
		uniform sampler2D transmissionMap;
	#endif
	#ifdef USE_THICKNESSMAP
		uniform sampler2D thicknessMap;
	#endif
	uniform vec2 transmissionSamplerSize;
	uniform sampler2D transmissionSamplerMap;
	uniform mat4 modelMatrix;
	uniform mat4 projectionMatrix;
	varying vec3 vWorldPosition;
	float w0( float a ) {
		return ( 1.0 / 6.0 ) * ( a * ( a * ( - a + 3.0 ) - 3.0 ) + 1.0 );
	}
	float w1( float a ) {
		return ( 1.0 / 6.0 ) * ( a *  a * ( 3.0 * a - 6.0 ) + 4.0 );
	}
	float w2( float a ){
		return ( 1.0 / 6.0 ) * ( a * ( a * ( - 3.0 * a + 3.0 ) + 3.0 ) + 1.0 );
	}
	float w3( float a ) {
		return ( 1.0 / 6.0 ) * ( a * a * a );
	}
	float g0( float a ) {
		return w0( a ) + w1( a );
	}
	float g1( float a ) {
		return w2( a ) + w3( a );
	}
	float h0( float a ) {
		return - 1.0 + w1( a ) / ( w0( a ) + w1( a ) );
	}
	float h1( float a ) {
		return 1.0 + w3( a ) / ( w2( a ) + w3( a ) );
	}
	vec4 bicubic( sampler2D tex, vec2 uv, vec4 texelSize, float lod ) {
		uv = uv * texelSize.zw + 0.5;
		vec2 iuv = floor( uv );
		vec2 fuv = fract( uv );
		float g0x = g0( fuv.x );
		float g1x = g1( fuv.x );
		float h0x = h0( fuv.x );
		float h1x = h1( fuv.x );
		float h0y = h0( fuv.y );
		float h1y = h1( fuv.y );
		vec2 p0 = ( vec2( iuv.x + h0x, iuv.y + h0y ) - 0.5 ) * texelSize.xy;
		vec2 p1 = ( vec2( iuv.x + h1x, iuv.y + h0y ) - 0.5 ) * texelSize.xy;
		vec2 p2 = ( vec2( iuv.x + h0x, iuv.y + h1y ) - 0.5 ) * texelSize.xy;
		vec2 p3 = ( vec2( iuv.x + h1x, iuv.y + h1y ) - 0.5 ) * texelSize.xy;
		return g0( fuv.y ) * ( g0x * textureLod( tex, p0, lod ) + g1x * textureLod( tex, p1, lod ) ) +
			g1( fuv.y ) * ( g0x * textureLod( tex, p2, lod ) + g1x * textureLod( tex, p3, lod ) );
	}
	vec4 textureBicubic( sampler2D sampler, vec2 uv, float lod ) {
		vec2 fLodSize = vec2( textureSize( sampler, int( lod ) ) );
		vec2 cLodSize = vec2( textureSize( sampler, int( lod + 1.0 ) ) );
		vec2 fLodSizeInv = 1.0 / fLodSize;
		vec2 cLodSizeInv = 1.0 / cLodSize;
		vec4 fSample = bicubic( sampler, uv, vec4( fLodSizeInv, fLodSize ), floor( lod ) );
		vec4 cSample = bicubic( sampler, uv, vec4( cLodSizeInv, cLodSize ), ceil( lod ) );
		return mix( fSample, cSample, fract( lod ) );
	}
	vec3 getVolumeTransmissionRay( const in vec3 n, const in vec3 v, const in float thickness, const in float ior, const in mat4 modelMatrix ) {
		vec3 refractionVector = refract( - v, normalize( n ), 1.0 / ior );
		vec3 modelScale;
		modelScale.x = length( vec3( modelMatrix[ 0 ].xyz ) );
		modelScale.y = length( vec3( modelMatrix[ 1 ].xyz ) );
		modelScale.z = length( vec3( modelMatrix[ 2 ].xyz ) );
		return normalize( refractionVector ) * thickness * modelScale;
	}
	float applyIorToRoughness( const in float roughness, const in float ior ) {
		return roughness * clamp( ior * 2.0 - 2.0, 0.0, 1.0 );
	}
	vec4 getTransmissionSample( const in vec2 fragCoord, const in float roughness, const in float ior ) {
		float lod = log2( transmissionSamplerSize.x ) * applyIorToRoughness( roughness, ior );
		return textureBicubic( transmissionSamplerMap, fragCoord.xy, lod );
	}
	vec3 volumeAttenuation( const in float transmissionDistance, const in vec3 attenuationColor, const in float attenuationDistance ) {
		if ( isinf( attenuationDistance ) ) {
			return vec3( 1.0 );
		} else {
			vec3 attenuationCoefficient = -log( attenuationColor ) / attenuationDistance;
			vec3 transmittance = exp( - attenuationCoefficient * transmissionDistance );			return transmittance;
		}
	}
	vec4 getIBLVolumeRefraction( const in vec3 n, const in vec3 v, const in float roughness, const in vec3 diffuseColor,
		const in vec3 specularColor, const in float specularF90, const in vec3 position, const in mat4 modelMatrix,
		const in mat4 viewMatrix, const in mat4 projMatrix, const in float dispersion, const in float ior, const in float thickness,
		const in vec3 attenuationColor, const in float attenuationDistance ) {
		vec4 transmittedLight;
		vec3 transmittance;
		#ifdef USE_DISPERSION
			float halfSpread = ( ior - 1.0 ) * 0.025 * dispersion;
			vec3 iors = vec3( ior - halfSpread, ior, ior + halfSpread );
			for ( int i = 0; i < 3; i ++ ) {
				vec3 transmissionRay = getVolumeTransmissionRay( n, v, thickness, iors[ i ], modelMatrix );
				vec3 refractedRayExit = position + transmissionRay;
				vec4 ndcPos = projMatrix * viewMatrix * vec4( refractedRayExit, 1.0 );
				vec2 refractionCoords = ndcPos.xy / ndcPos.w;
				refractionCoords += 1.0;
				refractionCoords /= 2.0;
				vec4 transmissionSample = getTransmissionSample( refractionCoords, roughness, iors[ i ] );
				transmittedLight[ i ] = transmissionSample[ i ];
				transmittedLight.a += transmissionSample.a;
				transmittance[ i ] = diffuseColor[ i ] * volumeAttenuation( length( transmissionRay ), attenuationColor, attenuationDistance )[ i ];
			}
			transmittedLight.a /= 3.0;
		#else
			vec3 transmissionRay = getVolumeTransmissionRay( n, v, thickness, ior, modelMatrix );
			vec3 refractedRayExit = position + transmissionRay;
			vec4 ndcPos = projMatrix * viewMatrix * vec4( refractedRayExit, 1.0 );
			vec2 refractionCoords = ndcPos.xy / ndcPos.w;
			refractionCoords += 1.0;
			refractionCoords /= 2.0;
			transmittedLight = getTransmissionSample( refractionCoords, roughness, ior );
			transmittance = diffuseColor * volumeAttenuation( length( transmissionRay ), attenuationColor, attenuationDistance );
		#endif
		vec3 attenuatedColor = transmittance * transmittedLight.rgb;
		vec3 F = EnvironmentBRDF( n, v, specularColor, specularF90, roughness );
		float transmittanceFactor = ( transmittance.r + transmittance.g + transmittance.b ) / 3.0;
		return vec4( ( 1.0 - F ) * attenuatedColor, 1.0 - ( 1.0 - transmittedLight.a ) * transmittanceFactor );
	}
#endif`,A9=`#if defined( USE_UV ) || defined( USE_ANISOTROPY )
	varying vec2 vUv;
#endif
#ifdef USE_MAP
	varying vec2 vMapUv;
#endif
#ifdef USE_ALPHAMAP
	varying vec2 vAlphaMapUv;
#endif
#ifdef USE_LIGHTMAP
	varying vec2 vLightMapUv;
#endif
#ifdef USE_AOMAP
	varying vec2 vAoMapUv;
#endif
#ifdef USE_BUMPMAP
	varying vec2 vBumpMapUv;
#endif
#ifdef USE_NORMALMAP
	varying vec2 vNormalMapUv;
#endif
#ifdef USE_EMISSIVEMAP
	varying vec2 vEmissiveMapUv;
#endif
#ifdef USE_METALNESSMAP
	varying vec2 vMetalnessMapUv;
#endif
#ifdef USE_ROUGHNESSMAP
	varying vec2 vRoughnessMapUv;
#endif
#ifdef USE_DIFFUSE_ROUGHNESSMAP
	varying vec2 vDiffuseRoughnessMapUv;
#endif
#ifdef USE_ANISOTROPYMAP
	varying vec2 vAnisotropyMapUv;
#endif
#ifdef USE_CLEARCOATMAP
	varying vec2 vClearcoatMapUv;
#endif
#ifdef USE_CLEARCOAT_NORMALMAP
	varying vec2 vClearcoatNormalMapUv;
#endif
#ifdef USE_CLEARCOAT_ROUGHNESSMAP
	varying vec2 vClearcoatRoughnessMapUv;
#endif
#ifdef USE_IRIDESCENCEMAP
	varying vec2 vIridescenceMapUv;
#endif
#ifdef USE_IRIDESCENCE_THICKNESSMAP
	varying vec2 vIridescenceThicknessMapUv;
#endif
#ifdef USE_SHEEN_COLORMAP
	varying vec2 vSheenColorMapUv;
#endif
#ifdef USE_SHEEN_ROUGHNESSMAP
	varying vec2 vSheenRoughnessMapUv;
#endif
#ifdef USE_SPECULARMAP
	varying vec2 vSpecularMapUv;
#endif
#ifdef USE_SPECULAR_COLORMAP
	varying vec2 vSpecularColorMapUv;
#endif
#ifdef USE_SPECULAR_INTENSITYMAP
	varying vec2 vSpecularIntensityMapUv;
#endif
#ifdef USE_TRANSMISSIONMAP
	uniform mat3 transmissionMapTransform;
	varying vec2 vTransmissionMapUv;
#endif
#ifdef USE_THICKNESSMAP
	uniform mat3 thicknessMapTransform;
	varying vec2 vThicknessMapUv;
#endif`,C9=`#if defined( USE_UV ) || defined( USE_ANISOTROPY )
	varying vec2 vUv;
#endif
#ifdef USE_MAP
	uniform mat3 mapTransform;
	varying vec2 vMapUv;
#endif
#ifdef USE_ALPHAMAP
	uniform mat3 alphaMapTransform;
	varying vec2 vAlphaMapUv;
#endif
#ifdef USE_LIGHTMAP
	uniform mat3 lightMapTransform;
	varying vec2 vLightMapUv;
#endif
#ifdef USE_AOMAP
	uniform mat3 aoMapTransform;
	varying vec2 vAoMapUv;
#endif
#ifdef USE_BUMPMAP
	uniform mat3 bumpMapTransform;
	varying vec2 vBumpMapUv;
#endif
#ifdef USE_NORMALMAP
	uniform mat3 normalMapTransform;
	varying vec2 vNormalMapUv;
#endif
#ifdef USE_DISPLACEMENTMAP
	uniform mat3 displacementMapTransform;
	varying vec2 vDisplacementMapUv;
#endif
#ifdef USE_EMISSIVEMAP
	uniform mat3 emissiveMapTransform;
	varying vec2 vEmissiveMapUv;
#endif
#ifdef USE_METALNESSMAP
	uniform mat3 metalnessMapTransform;
	varying vec2 vMetalnessMapUv;
#endif
#ifdef USE_ROUGHNESSMAP
	uniform mat3 roughnessMapTransform;
	varying vec2 vRoughnessMapUv;
#endif
#ifdef USE_DIFFUSE_ROUGHNESSMAP
	uniform mat3 diffuseRoughnessMapTransform;
	varying vec2 vDiffuseRoughnessMapUv;
#endif
#ifdef USE_ANISOTROPYMAP
	uniform mat3 anisotropyMapTransform;
	varying vec2 vAnisotropyMapUv;
#endif
#ifdef USE_CLEARCOATMAP
	uniform mat3 clearcoatMapTransform;
	varying vec2 vClearcoatMapUv;
#endif
#ifdef USE_CLEARCOAT_NORMALMAP
	uniform mat3 clearcoatNormalMapTransform;
	varying vec2 vClearcoatNormalMapUv;
#endif
#ifdef USE_CLEARCOAT_ROUGHNESSMAP
	uniform mat3 clearcoatRoughnessMapTransform;
	varying vec2 vClearcoatRoughnessMapUv;
#endif
#ifdef USE_SHEEN_COLORMAP
	uniform mat3 sheenColorMapTransform;
	varying vec2 vSheenColorMapUv;
#endif
#ifdef USE_SHEEN_ROUGHNESSMAP
	uniform mat3 sheenRoughnessMapTransform;
	varying vec2 vSheenRoughnessMapUv;
#endif
#ifdef USE_IRIDESCENCEMAP
	uniform mat3 iridescenceMapTransform;
	varying vec2 vIridescenceMapUv;
#endif
#ifdef USE_IRIDESCENCE_THICKNESSMAP
	uniform mat3 iridescenceThicknessMapTransform;
	varying vec2 vIridescenceThicknessMapUv;
#endif
#ifdef USE_SPECULARMAP
	uniform mat3 specularMapTransform;
	varying vec2 vSpecularMapUv;
#endif
#ifdef USE_SPECULAR_COLORMAP
	uniform mat3 specularColorMapTransform;
	varying vec2 vSpecularColorMapUv;
#endif
#ifdef USE_SPECULAR_INTENSITYMAP
	uniform mat3 specularIntensityMapTransform;
	varying vec2 vSpecularIntensityMapUv;
#endif
#ifdef USE_TRANSMISSIONMAP
	uniform mat3 transmissionMapTransform;
	varying vec2 vTransmissionMapUv;
#endif
#ifdef USE_THICKNESSMAP
	uniform mat3 thicknessMapTransform;
	varying vec2 vThicknessMapUv;
#endif`,R9=`#if defined( USE_UV ) || defined( USE_ANISOTROPY )
	vUv = vec3( uv, 1 ).xy;
#endif
#ifdef USE_MAP
	vMapUv = ( mapTransform * vec3( MAP_UV, 1 ) ).xy;
#endif
#ifdef USE_ALPHAMAP
	vAlphaMapUv = ( alphaMapTransform * vec3( ALPHAMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_LIGHTMAP
	vLightMapUv = ( lightMapTransform * vec3( LIGHTMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_AOMAP
	vAoMapUv = ( aoMapTransform * vec3( AOMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_BUMPMAP
	vBumpMapUv = ( bumpMapTransform * vec3( BUMPMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_NORMALMAP
	vNormalMapUv = ( normalMapTransform * vec3( NORMALMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_DISPLACEMENTMAP
	vDisplacementMapUv = ( displacementMapTransform * vec3( DISPLACEMENTMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_EMISSIVEMAP
	vEmissiveMapUv = ( emissiveMapTransform * vec3( EMISSIVEMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_METALNESSMAP
	vMetalnessMapUv = ( metalnessMapTransform * vec3( METALNESSMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_ROUGHNESSMAP
	vRoughnessMapUv = ( roughnessMapTransform * vec3( ROUGHNESSMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_DIFFUSE_ROUGHNESSMAP
	vDiffuseRoughnessMapUv = ( diffuseRoughnessMapTransform * vec3( DIFFUSE_ROUGHNESSMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_ANISOTROPYMAP
	vAnisotropyMapUv = ( anisotropyMapTransform * vec3( ANISOTROPYMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_CLEARCOATMAP
	vClearcoatMapUv = ( clearcoatMapTransform * vec3( CLEARCOATMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_CLEARCOAT_NORMALMAP
	vClearcoatNormalMapUv = ( clearcoatNormalMapTransform * vec3( CLEARCOAT_NORMALMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_CLEARCOAT_ROUGHNESSMAP
	vClearcoatRoughnessMapUv = ( clearcoatRoughnessMapTransform * vec3( CLEARCOAT_ROUGHNESSMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_IRIDESCENCEMAP
	vIridescenceMapUv = ( iridescenceMapTransform * vec3( IRIDESCENCEMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_IRIDESCENCE_THICKNESSMAP
	vIridescenceThicknessMapUv = ( iridescenceThicknessMapTransform * vec3( IRIDESCENCE_THICKNESSMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_SHEEN_COLORMAP
	vSheenColorMapUv = ( sheenColorMapTransform * vec3( SHEEN_COLORMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_SHEEN_ROUGHNESSMAP
	vSheenRoughnessMapUv = ( sheenRoughnessMapTransform * vec3( SHEEN_ROUGHNESSMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_SPECULARMAP
	vSpecularMapUv = ( specularMapTransform * vec3( SPECULARMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_SPECULAR_COLORMAP
	vSpecularColorMapUv = ( specularColorMapTransform * vec3( SPECULAR_COLORMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_SPECULAR_INTENSITYMAP
	vSpecularIntensityMapUv = ( specularIntensityMapTransform * vec3( SPECULAR_INTENSITYMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_TRANSMISSIONMAP
	vTransmissionMapUv = ( transmissionMapTransform * vec3( TRANSMISSIONMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_THICKNESSMAP
	vThicknessMapUv = ( thicknessMapTransform * vec3( THICKNESSMAP_UV, 1 ) ).xy;
#endif`,P9=`#if defined( USE_ENVMAP ) || defined( DISTANCE ) || defined ( USE_SHADOWMAP ) || defined ( USE_TRANSMISSION ) || NUM_SPOT_LIGHT_COORDS > 0
	vec4 worldPosition = vec4( transformed, 1.0 );
	#ifdef USE_BATCHING
		worldPosition = batchingMatrix * worldPosition;
	#endif
	#ifdef USE_INSTANCING
		worldPosition = instanceMatrix * worldPosition;
	#endif
	worldPosition = modelMatrix * worldPosition;
#endif`,I9=`varying vec2 vUv;
uniform mat3 uvTransform;
void main() {
	vUv = ( uvTransform * vec3( uv, 1 ) ).xy;
	gl_Position = vec4( position.xy, 1.0, 1.0 );
}`,L9=`uniform sampler2D t2D;
uniform float backgroundIntensity;
varying vec2 vUv;
void main() {
	vec4 texColor = texture2D( t2D, vUv );
	#ifdef DECODE_VIDEO_TEXTURE
		texColor = vec4( mix( pow( texColor.rgb * 0.9478672986 + vec3( 0.0521327014 ), vec3( 2.4 ) ), texColor.rgb * 0.0773993808, vec3( lessThanEqual( texColor.rgb, vec3( 0.04045 ) ) ) ), texColor.w );
	#endif
	texColor.rgb *= backgroundIntensity;
	gl_FragColor = texColor;
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
}`,N9=`varying vec3 vWorldDirection;
#include <common>
void main() {
	vWorldDirection = transformDirection( position, modelMatrix );
	#include <begin_vertex>
	#include <project_vertex>
	gl_Position.z = gl_Position.w;
}`,D9=`uniform float backgroundBlurriness;
uniform float backgroundIntensity;
uniform mat3 backgroundRotation;
varying vec3 vWorldDirection;
#include <envmap_common_pars_fragment>
#ifndef ENVMAP_TYPE_PMREM
vec3 cubeDirection( int axis, float side, vec2 uv ) {
	vec3 d = vec3( 2.0 * uv - 1.0, side );
	return axis == 0 ? d.zxy : axis == 1 ? d.yzx : d;
}
vec4 sampleBlurred( vec3 direction ) {
	vec3 a = abs( direction );
	int axis = a.x > a.z && a.x > a.y ? 0 : a.z > a.y ? 2 : 1;
	vec3 d = direction / max( max( a.x, a.y ), a.z );
	float side = d[ axis ];
	vec2 uv = 0.5 * ( axis == 0 ? d.yz : axis == 1 ? d.zx : d.xy ) + 0.5;
	float size = float( textureSize( envMap, 0 ).x );
	vec2 p = uv * size - 0.5;
	vec2 i = floor( p );
	vec2 f = p - i;
	vec2 s1 = ( 1.0 + f * ( 3.0 + f * ( 3.0 - 2.0 * f ) ) ) / 6.0;
	vec2 s0 = 1.0 - s1;
	vec2 q = 1.0 - f;
	vec2 t0 = ( i + 0.5 - q * q * q / ( 6.0 * s0 ) ) / size;
	vec2 t1 = ( i + 1.5 + f * f * f / ( 6.0 * s1 ) ) / size;
	return mix(
		mix( textureCube( envMap, cubeDirection( axis, side, t0 ) ), textureCube( envMap, cubeDirection( axis, side, vec2( t1.x, t0.y ) ) ), s1.x ),
		mix( textureCube( envMap, cubeDirection( axis, side, vec2( t0.x, t1.y ) ) ), textureCube( envMap, cubeDirection( axis, side, t1 ) ), s1.x ),
		s1.y
	);
}
#endif
void main() {
	#ifdef ENVMAP_TYPE_PMREM
		vec4 texColor = textureLod( envMap, backgroundRotation * vWorldDirection, roughnessToMip( backgroundBlurriness ) );
	#else
		vec3 direction = backgroundRotation * vWorldDirection;
		vec4 texColor;
		if ( backgroundBlurriness > 0.0 ) {
			texColor = sampleBlurred( direction );
		} else {
			texColor = textureCube( envMap, direction );
		}
	#endif
	texColor.rgb *= backgroundIntensity;
	gl_FragColor = texColor;
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
}`,O9=`varying vec3 vWorldDirection;
#include <common>
void main() {
	vWorldDirection = transformDirection( position, modelMatrix );
	#include <begin_vertex>
	#include <project_vertex>
	gl_Position.z = gl_Position.w;
}`,U9=`uniform samplerCube tCube;
uniform float tFlip;
uniform float opacity;
varying vec3 vWorldDirection;
void main() {
	vec4 texColor = textureCube( tCube, vec3( tFlip * vWorldDirection.x, vWorldDirection.yz ) );
	gl_FragColor = texColor;
	gl_FragColor.a *= opacity;
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
}`,F9=`#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <displacementmap_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
varying vec2 vHighPrecisionZW;
void main() {
	#include <uv_vertex>
	#include <batching_vertex>
	#include <skinbase_vertex>
	#include <morphinstance_vertex>
	#ifdef USE_DISPLACEMENTMAP
		#include <beginnormal_vertex>
		#include <morphnormal_vertex>
		#include <skinnormal_vertex>
	#endif
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <displacementmap_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	vHighPrecisionZW = gl_Position.zw;
}`,k9=`#if DEPTH_PACKING == 3200
	uniform float opacity;
#endif
#include <common>
#include <packing>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
varying vec2 vHighPrecisionZW;
void main() {
	vec4 diffuseColor = vec4( 1.0 );
	#include <clipping_planes_fragment>
	#if DEPTH_PACKING == 3200
		diffuseColor.a = opacity;
	#endif
	#include <map_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	#include <logdepthbuf_fragment>
	#ifdef USE_REVERSED_DEPTH_BUFFER
		float fragCoordZ = vHighPrecisionZW[ 0 ] / vHighPrecisionZW[ 1 ];
	#else
		float fragCoordZ = 0.5 * vHighPrecisionZW[ 0 ] / vHighPrecisionZW[ 1 ] + 0.5;
	#endif
	#if DEPTH_PACKING == 3200
		gl_FragColor = vec4( vec3( 1.0 - fragCoordZ ), opacity );
	#elif DEPTH_PACKING == 3201
		gl_FragColor = packDepthToRGBA( fragCoordZ );
	#elif DEPTH_PACKING == 3202
		gl_FragColor = vec4( packDepthToRGB( fragCoordZ ), 1.0 );
	#elif DEPTH_PACKING == 3203
		gl_FragColor = vec4( packDepthToRG( fragCoordZ ), 0.0, 1.0 );
	#endif
}`,B9=`#define DISTANCE
varying vec3 vWorldPosition;
#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <displacementmap_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	#include <batching_vertex>
	#include <skinbase_vertex>
	#include <morphinstance_vertex>
	#ifdef USE_DISPLACEMENTMAP
		#include <beginnormal_vertex>
		#include <morphnormal_vertex>
		#include <skinnormal_vertex>
	#endif
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <displacementmap_vertex>
	#include <project_vertex>
	#include <worldpos_vertex>
	#include <clipping_planes_vertex>
	vWorldPosition = worldPosition.xyz;
}`,z9=`#define DISTANCE
uniform vec3 referencePosition;
uniform float nearDistance;
uniform float farDistance;
varying vec3 vWorldPosition;
#include <common>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( 1.0 );
	#include <clipping_planes_fragment>
	#include <map_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	float dist = length( vWorldPosition - referencePosition );
	dist = ( dist - nearDistance ) / ( farDistance - nearDistance );
	dist = saturate( dist );
	gl_FragColor = vec4( dist, 0.0, 0.0, 1.0 );
}`,V9=`varying vec3 vWorldDirection;
#include <common>
void main() {
	vWorldDirection = transformDirection( position, modelMatrix );
	#include <begin_vertex>
	#include <project_vertex>
}`,G9=`uniform sampler2D tEquirect;
varying vec3 vWorldDirection;
#include <common>
void main() {
	vec3 direction = normalize( vWorldDirection );
	vec2 sampleUV = equirectUv( direction );
	gl_FragColor = texture2D( tEquirect, sampleUV );
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
}`,H9=`uniform float scale;
attribute float lineDistance;
varying float vLineDistance;
#include <common>
#include <uv_pars_vertex>
#include <color_pars_vertex>
#include <fog_pars_vertex>
#include <morphtarget_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	vLineDistance = scale * lineDistance;
	#include <uv_vertex>
	#include <color_vertex>
	#include <morphinstance_vertex>
	#include <morphcolor_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	#include <fog_vertex>
}`,W9=`uniform vec3 diffuse;
uniform float opacity;
uniform float dashSize;
uniform float totalSize;
varying float vLineDistance;
#include <common>
#include <color_pars_fragment>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <fog_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	if ( mod( vLineDistance, totalSize ) > dashSize ) {
		discard;
	}
	vec3 outgoingLight = vec3( 0.0 );
	#include <logdepthbuf_fragment>
	#include <map_fragment>
	#include <color_fragment>
	outgoingLight = diffuseColor.rgb;
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
}`,$9=`#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <envmap_pars_vertex>
#include <color_pars_vertex>
#include <fog_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	#include <color_vertex>
	#include <morphinstance_vertex>
	#include <morphcolor_vertex>
	#include <batching_vertex>
	#if defined ( USE_ENVMAP ) || defined ( USE_SKINNING )
		#include <beginnormal_vertex>
		#include <morphnormal_vertex>
		#include <skinbase_vertex>
		#include <skinnormal_vertex>
		#include <defaultnormal_vertex>
	#endif
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	#include <worldpos_vertex>
	#include <envmap_vertex>
	#include <fog_vertex>
}`,X9=`uniform vec3 diffuse;
uniform float opacity;
#ifndef FLAT_SHADED
	varying vec3 vNormal;
#endif
#include <common>
#include <dithering_pars_fragment>
#include <color_pars_fragment>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <aomap_pars_fragment>
#include <lightmap_pars_fragment>
#include <envmap_common_pars_fragment>
#include <envmap_pars_fragment>
#include <fog_pars_fragment>
#include <specularmap_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	#include <logdepthbuf_fragment>
	#include <map_fragment>
	#include <color_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	#include <specularmap_fragment>
	ReflectedLight reflectedLight = ReflectedLight( vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ) );
	#ifdef USE_LIGHTMAP
		vec4 lightMapTexel = texture2D( lightMap, vLightMapUv );
		reflectedLight.indirectDiffuse += lightMapTexel.rgb * lightMapIntensity * RECIPROCAL_PI;
	#else
		reflectedLight.indirectDiffuse += vec3( 1.0 );
	#endif
	#include <aomap_fragment>
	reflectedLight.indirectDiffuse *= diffuseColor.rgb;
	vec3 outgoingLight = reflectedLight.indirectDiffuse;
	#include <envmap_fragment>
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
	#include <dithering_fragment>
}`,q9=`#define LAMBERT
varying vec3 vViewPosition;
#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <displacementmap_pars_vertex>
#include <envmap_pars_vertex>
#include <color_pars_vertex>
#include <fog_pars_vertex>
#include <normal_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <shadowmap_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	#include <color_vertex>
	#include <morphinstance_vertex>
	#include <morphcolor_vertex>
	#include <batching_vertex>
	#include <beginnormal_vertex>
	#include <morphnormal_vertex>
	#include <skinbase_vertex>
	#include <skinnormal_vertex>
	#include <defaultnormal_vertex>
	#include <normal_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <displacementmap_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	vViewPosition = - mvPosition.xyz;
	#include <worldpos_vertex>
	#include <envmap_vertex>
	#include <shadowmap_vertex>
	#include <fog_vertex>
}`,Y9=`#define LAMBERT
uniform vec3 diffuse;
uniform vec3 emissive;
uniform float opacity;
#include <common>
#include <dithering_pars_fragment>
#include <color_pars_fragment>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <aomap_pars_fragment>
#include <lightmap_pars_fragment>
#include <emissivemap_pars_fragment>
#include <envmap_common_pars_fragment>
#include <envmap_pars_fragment>
#include <envmap_physical_pars_fragment>
#include <fog_pars_fragment>
#include <bsdfs>
#include <lights_pars_begin>
#include <normal_pars_fragment>
#include <lights_lambert_pars_fragment>
#include <shadowmap_pars_fragment>
#include <bumpmap_pars_fragment>
#include <normalmap_pars_fragment>
#include <specularmap_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	ReflectedLight reflectedLight = ReflectedLight( vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ) );
	vec3 totalEmissiveRadiance = emissive;
	#include <logdepthbuf_fragment>
	#include <map_fragment>
	#include <color_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	#include <specularmap_fragment>
	#include <normal_fragment_begin>
	#include <normal_fragment_maps>
	#include <emissivemap_fragment>
	#include <lights_lambert_fragment>
	#include <lights_fragment_begin>
	#include <lights_fragment_maps>
	#include <lights_fragment_end>
	#include <aomap_fragment>
	vec3 outgoingLight = reflectedLight.directDiffuse + reflectedLight.indirectDiffuse + totalEmissiveRadiance;
	#include <envmap_fragment>
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
	#include <dithering_fragment>
}`,j9=`#define MATCAP
varying vec3 vViewPosition;
#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <color_pars_vertex>
#include <displacementmap_pars_vertex>
#include <fog_pars_vertex>
#include <normal_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	#include <color_vertex>
	#include <morphinstance_vertex>
	#include <morphcolor_vertex>
	#include <batching_vertex>
	#include <beginnormal_vertex>
	#include <morphnormal_vertex>
	#include <skinbase_vertex>
	#include <skinnormal_vertex>
	#include <defaultnormal_vertex>
	#include <normal_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <displacementmap_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	#include <fog_vertex>
	vViewPosition = - mvPosition.xyz;
}`,Z9=`#define MATCAP
uniform vec3 diffuse;
uniform float opacity;
uniform sampler2D matcap;
varying vec3 vViewPosition;
#include <common>
#include <dithering_pars_fragment>
#include <color_pars_fragment>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <fog_pars_fragment>
#include <normal_pars_fragment>
#include <bumpmap_pars_fragment>
#include <normalmap_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	#include <logdepthbuf_fragment>
	#include <map_fragment>
	#include <color_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	#include <normal_fragment_begin>
	#include <normal_fragment_maps>
	vec3 viewDir = normalize( vViewPosition );
	vec3 x = normalize( vec3( viewDir.z, 0.0, - viewDir.x ) );
	vec3 y = cross( viewDir, x );
	vec2 uv = vec2( dot( x, normal ), dot( y, normal ) ) * 0.495 + 0.5;
	#ifdef USE_MATCAP
		vec4 matcapColor = texture2D( matcap, uv );
	#else
		vec4 matcapColor = vec4( vec3( mix( 0.2, 0.8, uv.y ) ), 1.0 );
	#endif
	vec3 outgoingLight = diffuseColor.rgb * matcapColor.rgb;
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
	#include <dithering_fragment>
}`,K9=`#define NORMAL
#if defined( FLAT_SHADED ) || defined( USE_BUMPMAP ) || defined( USE_NORMALMAP_TANGENTSPACE )
	varying vec3 vViewPosition;
#endif
#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <displacementmap_pars_vertex>
#include <normal_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	#include <batching_vertex>
	#include <beginnormal_vertex>
	#include <morphinstance_vertex>
	#include <morphnormal_vertex>
	#include <skinbase_vertex>
	#include <skinnormal_vertex>
	#include <defaultnormal_vertex>
	#include <normal_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <displacementmap_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
#if defined( FLAT_SHADED ) || defined( USE_BUMPMAP ) || defined( USE_NORMALMAP_TANGENTSPACE )
	vViewPosition = - mvPosition.xyz;
#endif
}`,J9=`#define NORMAL
uniform float opacity;
#if defined( FLAT_SHADED ) || defined( USE_BUMPMAP ) || defined( USE_NORMALMAP_TANGENTSPACE )
	varying vec3 vViewPosition;
#endif
#include <uv_pars_fragment>
#include <normal_pars_fragment>
#include <bumpmap_pars_fragment>
#include <normalmap_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( 0.0, 0.0, 0.0, opacity );
	#include <clipping_planes_fragment>
	#include <logdepthbuf_fragment>
	#include <normal_fragment_begin>
	#include <normal_fragment_maps>
	gl_FragColor = vec4( normalize( normal ) * 0.5 + 0.5, diffuseColor.a );
	#ifdef OPAQUE
		gl_FragColor.a = 1.0;
	#endif
}`,Q9=`#define PHONG
varying vec3 vViewPosition;
#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <displacementmap_pars_vertex>
#include <envmap_pars_vertex>
#include <color_pars_vertex>
#include <fog_pars_vertex>
#include <normal_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <shadowmap_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	#include <color_vertex>
	#include <morphcolor_vertex>
	#include <batching_vertex>
	#include <beginnormal_vertex>
	#include <morphinstance_vertex>
	#include <morphnormal_vertex>
	#include <skinbase_vertex>
	#include <skinnormal_vertex>
	#include <defaultnormal_vertex>
	#include <normal_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <displacementmap_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	vViewPosition = - mvPosition.xyz;
	#include <worldpos_vertex>
	#include <envmap_vertex>
	#include <shadowmap_vertex>
	#include <fog_vertex>
}`,t7=`#define PHONG
uniform vec3 diffuse;
uniform vec3 emissive;
uniform vec3 specular;
uniform float shininess;
uniform float opacity;
#include <common>
#include <dithering_pars_fragment>
#include <color_pars_fragment>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <aomap_pars_fragment>
#include <lightmap_pars_fragment>
#include <emissivemap_pars_fragment>
#include <envmap_common_pars_fragment>
#include <envmap_pars_fragment>
#include <envmap_physical_pars_fragment>
#include <fog_pars_fragment>
#include <bsdfs>
#include <lights_pars_begin>
#include <normal_pars_fragment>
#include <lights_phong_pars_fragment>
#include <shadowmap_pars_fragment>
#include <bumpmap_pars_fragment>
#include <normalmap_pars_fragment>
#include <specularmap_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	ReflectedLight reflectedLight = ReflectedLight( vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ) );
	vec3 totalEmissiveRadiance = emissive;
	#include <logdepthbuf_fragment>
	#include <map_fragment>
	#include <color_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	#include <specularmap_fragment>
	#include <normal_fragment_begin>
	#include <normal_fragment_maps>
	#include <emissivemap_fragment>
	#include <lights_phong_fragment>
	#include <lights_fragment_begin>
	#include <lights_fragment_maps>
	#include <lights_fragment_end>
	#include <aomap_fragment>
	vec3 outgoingLight = reflectedLight.directDiffuse + reflectedLight.indirectDiffuse + reflectedLight.directSpecular + reflectedLight.indirectSpecular + totalEmissiveRadiance;
	#include <envmap_fragment>
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
	#include <dithering_fragment>
}`,e7=`#define STANDARD
varying vec3 vViewPosition;
#ifdef USE_TRANSMISSION
	varying vec3 vWorldPosition;
#endif
#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <displacementmap_pars_vertex>
#include <color_pars_vertex>
#include <fog_pars_vertex>
#include <normal_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <shadowmap_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	#include <color_vertex>
	#include <morphinstance_vertex>
	#include <morphcolor_vertex>
	#include <batching_vertex>
	#include <beginnormal_vertex>
	#include <morphnormal_vertex>
	#include <skinbase_vertex>
	#include <skinnormal_vertex>
	#include <defaultnormal_vertex>
	#include <normal_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <displacementmap_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	vViewPosition = - mvPosition.xyz;
	#include <worldpos_vertex>
	#include <shadowmap_vertex>
	#include <fog_vertex>
#ifdef USE_TRANSMISSION
	vWorldPosition = worldPosition.xyz;
#endif
}`,n7=`#define STANDARD
#ifdef PHYSICAL
	#define IOR
	#define USE_SPECULAR
#endif
uniform vec3 diffuse;
uniform vec3 emissive;
uniform float roughness;
uniform float metalness;
uniform float opacity;
#ifdef IOR
	uniform float ior;
#endif
#ifdef USE_SPECULAR
	uniform float specularIntensity;
	uniform vec3 specularColor;
	#ifdef USE_SPECULAR_COLORMAP
		uniform sampler2D specularColorMap;
	#endif
	#ifdef USE_SPECULAR_INTENSITYMAP
		uniform sampler2D specularIntensityMap;
	#endif
#endif
#ifdef USE_CLEARCOAT
	uniform float clearcoat;
	uniform float clearcoatRoughness;
#endif
#ifdef USE_DIFFUSE_ROUGHNESS
	uniform float diffuseRoughness;
	#ifdef USE_DIFFUSE_ROUGHNESSMAP
		uniform sampler2D diffuseRoughnessMap;
	#endif
#endif
#ifdef USE_DISPERSION
	uniform float dispersion;
#endif
#ifdef USE_RETROREFLECTION
	uniform float retroreflectivity;
#endif
#ifdef USE_IRIDESCENCE
	uniform float iridescence;
	uniform float iridescenceIOR;
	uniform float iridescenceThicknessMinimum;
	uniform float iridescenceThicknessMaximum;
#endif
#ifdef USE_SHEEN
	uniform vec3 sheenColor;
	uniform float sheenRoughness;
	#ifdef USE_SHEEN_COLORMAP
		uniform sampler2D sheenColorMap;
	#endif
	#ifdef USE_SHEEN_ROUGHNESSMAP
		uniform sampler2D sheenRoughnessMap;
	#endif
#endif
#ifdef USE_ANISOTROPY
	uniform vec2 anisotropyVector;
	#ifdef USE_ANISOTROPYMAP
		uniform sampler2D anisotropyMap;
	#endif
#endif
varying vec3 vViewPosition;
#include <common>
#include <dithering_pars_fragment>
#include <color_pars_fragment>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <aomap_pars_fragment>
#include <lightmap_pars_fragment>
#include <emissivemap_pars_fragment>
#include <iridescence_fragment>
#include <envmap_common_pars_fragment>
#include <envmap_physical_pars_fragment>
#include <fog_pars_fragment>
#include <lights_pars_begin>
#include <normal_pars_fragment>
#include <lights_physical_pars_fragment>
#include <transmission_pars_fragment>
#include <shadowmap_pars_fragment>
#include <bumpmap_pars_fragment>
#include <normalmap_pars_fragment>
#include <clearcoat_pars_fragment>
#include <iridescence_pars_fragment>
#include <roughnessmap_pars_fragment>
#include <metalnessmap_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	ReflectedLight reflectedLight = ReflectedLight( vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ) );
	vec3 totalEmissiveRadiance = emissive;
	#include <logdepthbuf_fragment>
	#include <map_fragment>
	#include <color_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	#include <roughnessmap_fragment>
	#include <metalnessmap_fragment>
	#include <normal_fragment_begin>
	#include <normal_fragment_maps>
	#include <clearcoat_normal_fragment_begin>
	#include <clearcoat_normal_fragment_maps>
	#include <emissivemap_fragment>
	#include <lights_physical_fragment>
	#include <lights_fragment_begin>
	#include <lights_fragment_maps>
	#include <lights_fragment_end>
	#include <aomap_fragment>
	vec3 totalDiffuse = reflectedLight.directDiffuse + reflectedLight.indirectDiffuse;
	vec3 totalSpecular = reflectedLight.directSpecular + reflectedLight.indirectSpecular;
	#include <transmission_fragment>
	vec3 outgoingLight = totalDiffuse + totalSpecular + totalEmissiveRadiance;
	#ifdef USE_SHEEN
 
		outgoingLight = outgoingLight + sheenSpecularDirect + sheenSpecularIndirect;
 
 	#endif
	#ifdef USE_CLEARCOAT
		float dotNVcc = saturate( dot( geometryClearcoatNormal, geometryViewDir ) );
		vec3 Fcc = F_Schlick( material.clearcoatF0, material.clearcoatF90, dotNVcc );
		outgoingLight = outgoingLight * ( 1.0 - material.clearcoat * Fcc ) + ( clearcoatSpecularDirect + clearcoatSpecularIndirect ) * material.clearcoat;
	#endif
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
	#include <dithering_fragment>
}`,i7=`#define TOON
varying vec3 vViewPosition;
#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <displacementmap_pars_vertex>
#include <color_pars_vertex>
#include <fog_pars_vertex>
#include <normal_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <shadowmap_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	#include <color_vertex>
	#include <morphinstance_vertex>
	#include <morphcolor_vertex>
	#include <batching_vertex>
	#include <beginnormal_vertex>
	#include <morphnormal_vertex>
	#include <skinbase_vertex>
	#include <skinnormal_vertex>
	#include <defaultnormal_vertex>
	#include <normal_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <displacementmap_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	vViewPosition = - mvPosition.xyz;
	#include <worldpos_vertex>
	#include <shadowmap_vertex>
	#include <fog_vertex>
}`,r7=`#define TOON
uniform vec3 diffuse;
uniform vec3 emissive;
uniform float opacity;
#include <common>
#include <dithering_pars_fragment>
#include <color_pars_fragment>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <aomap_pars_fragment>
#include <lightmap_pars_fragment>
#include <emissivemap_pars_fragment>
#include <gradientmap_pars_fragment>
#include <fog_pars_fragment>
#include <bsdfs>
#include <lights_pars_begin>
#include <normal_pars_fragment>
#include <lights_toon_pars_fragment>
#include <shadowmap_pars_fragment>
#include <bumpmap_pars_fragment>
#include <normalmap_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	ReflectedLight reflectedLight = ReflectedLight( vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ) );
	vec3 totalEmissiveRadiance = emissive;
	#include <logdepthbuf_fragment>
	#include <map_fragment>
	#include <color_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	#include <normal_fragment_begin>
	#include <normal_fragment_maps>
	#include <emissivemap_fragment>
	#include <lights_toon_fragment>
	#include <lights_fragment_begin>
	#include <lights_fragment_maps>
	#include <lights_fragment_end>
	#include <aomap_fragment>
	vec3 outgoingLight = reflectedLight.directDiffuse + reflectedLight.indirectDiffuse + totalEmissiveRadiance;
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
	#include <dithering_fragment>
}`,s7=`uniform float size;
uniform float scale;
#include <common>
#include <color_pars_vertex>
#include <fog_pars_vertex>
#include <morphtarget_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
#ifdef USE_POINTS_UV
	varying vec2 vUv;
	uniform mat3 uvTransform;
#endif
void main() {
	#ifdef USE_POINTS_UV
		vUv = ( uvTransform * vec3( uv, 1 ) ).xy;
	#endif
	#include <color_vertex>
	#include <morphinstance_vertex>
	#include <morphcolor_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <project_vertex>
	gl_PointSize = size;
	#ifdef USE_SIZEATTENUATION
		bool isPerspective = isPerspectiveMatrix( projectionMatrix );
		if ( isPerspective ) gl_PointSize *= ( scale / - mvPosition.z );
	#endif
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	#include <worldpos_vertex>
	#include <fog_vertex>
}`,o7=`uniform vec3 diffuse;
uniform float opacity;
#include <common>
#include <color_pars_fragment>
#include <map_particle_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <fog_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	vec3 outgoingLight = vec3( 0.0 );
	#include <logdepthbuf_fragment>
	#include <map_particle_fragment>
	#include <color_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	outgoingLight = diffuseColor.rgb;
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
}`,a7=`#include <common>
#include <batching_pars_vertex>
#include <fog_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <shadowmap_pars_vertex>
void main() {
	#include <batching_vertex>
	#include <beginnormal_vertex>
	#include <morphinstance_vertex>
	#include <morphnormal_vertex>
	#include <skinbase_vertex>
	#include <skinnormal_vertex>
	#include <defaultnormal_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <worldpos_vertex>
	#include <shadowmap_vertex>
	#include <fog_vertex>
}`,l7=`uniform vec3 color;
uniform float opacity;
#include <common>
#include <fog_pars_fragment>
#include <bsdfs>
#include <lights_pars_begin>
#include <logdepthbuf_pars_fragment>
#include <shadowmap_pars_fragment>
#include <shadowmask_pars_fragment>
void main() {
	#include <logdepthbuf_fragment>
	gl_FragColor = vec4( color, opacity * ( 1.0 - getShadowMask() ) );
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
}`,c7=`uniform float rotation;
uniform vec2 center;
#include <common>
#include <uv_pars_vertex>
#include <fog_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	vec4 mvPosition = modelViewMatrix[ 3 ];
	vec2 scale = vec2( length( modelMatrix[ 0 ].xyz ), length( modelMatrix[ 1 ].xyz ) );
	#ifndef USE_SIZEATTENUATION
		bool isPerspective = isPerspectiveMatrix( projectionMatrix );
		if ( isPerspective ) scale *= - mvPosition.z;
	#endif
	vec2 alignedPosition = ( position.xy - ( center - vec2( 0.5 ) ) ) * scale;
	vec2 rotatedPosition;
	rotatedPosition.x = cos( rotation ) * alignedPosition.x - sin( rotation ) * alignedPosition.y;
	rotatedPosition.y = sin( rotation ) * alignedPosition.x + cos( rotation ) * alignedPosition.y;
	mvPosition.xy += rotatedPosition;
	gl_Position = projectionMatrix * mvPosition;
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	#include <fog_vertex>
}`,u7=`uniform vec3 diffuse;
uniform float opacity;
#include <common>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <fog_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	vec3 outgoingLight = vec3( 0.0 );
	#include <logdepthbuf_fragment>
	#include <map_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	outgoingLight = diffuseColor.rgb;
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
}`,Jt={alphahash_fragment:L8,alphahash_pars_fragment:N8,alphamap_fragment:D8,alphamap_pars_fragment:O8,alphatest_fragment:U8,alphatest_pars_fragment:F8,aomap_fragment:k8,aomap_pars_fragment:B8,batching_pars_vertex:z8,batching_vertex:V8,begin_vertex:G8,beginnormal_vertex:H8,bsdfs:W8,iridescence_fragment:$8,bumpmap_pars_fragment:X8,clipping_planes_fragment:q8,clipping_planes_pars_fragment:Y8,clipping_planes_pars_vertex:j8,clipping_planes_vertex:Z8,color_fragment:K8,color_pars_fragment:J8,color_pars_vertex:Q8,color_vertex:tz,common:ez,defaultnormal_vertex:nz,displacementmap_pars_vertex:iz,displacementmap_vertex:rz,emissivemap_fragment:sz,emissivemap_pars_fragment:oz,colorspace_fragment:az,colorspace_pars_fragment:lz,envmap_fragment:cz,envmap_common_pars_fragment:uz,envmap_pars_fragment:fz,envmap_pars_vertex:hz,envmap_physical_pars_fragment:wz,envmap_vertex:dz,fog_vertex:pz,fog_pars_vertex:mz,fog_fragment:gz,fog_pars_fragment:yz,gradientmap_pars_fragment:_z,lightmap_pars_fragment:xz,lights_lambert_fragment:vz,lights_lambert_pars_fragment:bz,lights_pars_begin:Mz,lights_toon_fragment:Sz,lights_toon_pars_fragment:Ez,lights_phong_fragment:Tz,lights_phong_pars_fragment:Az,lights_physical_fragment:Cz,lights_physical_pars_fragment:Rz,lights_fragment_begin:Pz,lights_fragment_maps:Iz,lights_fragment_end:Lz,lightprobes_pars_fragment:Nz,logdepthbuf_fragment:Dz,logdepthbuf_pars_fragment:Oz,logdepthbuf_pars_vertex:Uz,logdepthbuf_vertex:Fz,map_fragment:kz,map_pars_fragment:Bz,map_particle_fragment:zz,map_particle_pars_fragment:Vz,metalnessmap_fragment:Gz,metalnessmap_pars_fragment:Hz,morphinstance_vertex:Wz,morphcolor_vertex:$z,morphnormal_vertex:Xz,morphtarget_pars_vertex:qz,morphtarget_vertex:Yz,normal_fragment_begin:jz,normal_fragment_maps:Zz,normal_pars_fragment:Kz,normal_pars_vertex:Jz,normal_vertex:Qz,normalmap_pars_fragment:t9,clearcoat_normal_fragment_begin:e9,clearcoat_normal_fragment_maps:n9,clearcoat_pars_fragment:i9,iridescence_pars_fragment:r9,opaque_fragment:s9,packing:o9,premultiplied_alpha_fragment:a9,project_vertex:l9,dithering_fragment:c9,dithering_pars_fragment:u9,roughnessmap_fragment:f9,roughnessmap_pars_fragment:h9,shadowmap_pars_fragment:d9,shadowmap_pars_vertex:p9,shadowmap_vertex:m9,shadowmask_pars_fragment:g9,skinbase_vertex:y9,skinning_pars_vertex:_9,skinning_vertex:x9,skinnormal_vertex:v9,specularmap_fragment:b9,specularmap_pars_fragment:M9,tonemapping_fragment:w9,tonemapping_pars_fragment:S9,transmission_fragment:E9,transmission_pars_fragment:T9,uv_pars_fragment:A9,uv_pars_vertex:C9,uv_vertex:R9,worldpos_vertex:P9,background_vert:I9,background_frag:L9,backgroundCube_vert:N9,backgroundCube_frag:D9,cube_vert:O9,cube_frag:U9,depth_vert:F9,depth_frag:k9,distance_vert:B9,distance_frag:z9,equirect_vert:V9,equirect_frag:G9,linedashed_vert:H9,linedashed_frag:W9,meshbasic_vert:$9,meshbasic_frag:X9,meshlambert_vert:q9,meshlambert_frag:Y9,meshmatcap_vert:j9,meshmatcap_frag:Z9,meshnormal_vert:K9,meshnormal_frag:J9,meshphong_vert:Q9,meshphong_frag:t7,meshphysical_vert:e7,meshphysical_frag:n7,meshtoon_vert:i7,meshtoon_frag:r7,points_vert:s7,points_frag:o7,shadow_vert:a7,shadow_frag:l7,sprite_vert:c7,sprite_frag:u7},wu=class extends ti{constructor(t=1,n={}){super(t,t,n),this.isWebGLCubeRenderTarget=!0;let i={width:t,height:t,depth:1},r=[i,i,i,i,i,i];this.texture=new Qc(r),this._setTextureOptions(n),this.texture.isRenderTargetTexture=!0}fromEquirectangularTexture(t,n){this.texture.type=n.type,this.texture.colorSpace=n.colorSpace,this.texture.generateMipmaps=n.generateMipmaps,this.texture.minFilter=n.minFilter,this.texture.magFilter=n.magFilter;let i={uniforms:{tEquirect:{value:null}},vertexShader:`

				varying vec3 vWorldDirection;

				vec3 transformDirection( in vec3 dir, in mat4 matrix ) {

					return normalize( ( matrix * vec4( dir, 0.0 ) ).xyz );

				}

				void main() {

					vWorldDirection = transformDirection( position, modelMatrix );

					#include <begin_vertex>
					#include <project_vertex>

				}
			`,fragmentShader:`

				uniform sampler2D tEquirect;

				varying vec3 vWorldDirection;

				#include <common>

				void main() {

					vec3 direction = normalize( vWorldDirection );

					vec2 sampleUV = equirectUv( direction );

					gl_FragColor = texture2D( tEquirect, sampleUV );

				}
			`},r=new il(5,5,5),s=new pn({name:"CubemapFromEquirect",uniforms:Lo(i.uniforms),vertexShader:i.vertexShader,fragmentShader:i.fragmentShader,side:An,blending:Co});s.uniforms.tEquirect.value=n;let o=new dn(r,s),a=n.minFilter;return n.minFilter===Po&&(n.minFilter=En),new rl(1,10,this).update(t,o),n.minFilter=a,o.geometry.dispose(),o.material.dispose(),this}clear(t,n=!0,i=!0,r=!0){let s=t.getRenderTarget();for(let o=0;o<6;o++)t.setRenderTarget(this,o),t.clear(n,i,r);t.setRenderTarget(s)}},Fp=class{constructor(t,n){this._renderer=t,this._name=n,this._cubeCamera=new rl(1,10,null),this._boxMesh=new dn(new il(5,5,5),null),this._cubemapMaterial=null,this._equirectMaterial=null}fromTexture(t,n){let i;return t.mapping===jr||t.mapping===Is?(this._cubemapMaterial===null&&(this._cubemapMaterial=dC(this._name)),i=this._cubemapMaterial,i.uniforms.flipEnvMap.value=t.isRenderTargetTexture===!1?-1:1):(this._equirectMaterial===null&&(this._equirectMaterial=hC(this._name)),i=this._equirectMaterial),i.uniforms.envMap.value=t,this.render(n,0,i),n}render(t,n,i){let r=this._boxMesh,s=this._cubeCamera;r.material=i,s.renderTarget=t,s.activeMipmapLevel=n;let o=t.width>>n;t.viewport.set(0,0,o,o),s.update(this._renderer,r),t.viewport.set(0,0,t.width,t.height)}compileCubemapShader(){this._cubemapMaterial===null&&(this._cubemapMaterial=dC(this._name),this._compileMaterial(this._cubemapMaterial))}compileEquirectangularShader(){this._equirectMaterial===null&&(this._equirectMaterial=hC(this._name),this._compileMaterial(this._equirectMaterial))}dispose(){this._cubemapMaterial!==null&&this._cubemapMaterial.dispose(),this._equirectMaterial!==null&&this._equirectMaterial.dispose(),this._boxMesh.geometry.dispose()}_compileMaterial(t){this._boxMesh.material=t,this._renderer.compile(this._boxMesh,this._cubeCamera.children[0])}};function kp(e,t,n){return new wu(e,{minFilter:Po,generateMipmaps:t,type:Vi,colorSpace:To,depthBuffer:n})}function cl(e,t,n){return new pn({name:e,uniforms:t,vertexShader:Jt.cube_vert,fragmentShader:n,side:An,blending:Co,depthTest:!1,depthWrite:!1})}function hC(e){return cl(e+"EquirectangularToCubemap",{envMap:{value:null}},`

		varying vec3 vWorldDirection;

		uniform sampler2D envMap;

		#include <common>

		void main() {

			// Average four subpixel samples to preserve small, bright features.
			vec3 direction = normalize( vWorldDirection );
			vec3 dx = dFdx( direction ) * 0.25;
			vec3 dy = dFdy( direction ) * 0.25;

			vec3 color = textureLod( envMap, equirectUv( normalize( direction - dx - dy ) ), 0.0 ).rgb;
			color += textureLod( envMap, equirectUv( normalize( direction + dx - dy ) ), 0.0 ).rgb;
			color += textureLod( envMap, equirectUv( normalize( direction - dx + dy ) ), 0.0 ).rgb;
			color += textureLod( envMap, equirectUv( normalize( direction + dx + dy ) ), 0.0 ).rgb;
			gl_FragColor = vec4( color * 0.25, 1.0 );

		}
	`)}function dC(e){return cl(e+"CubemapToCubemap",{envMap:{value:null},flipEnvMap:{value:-1}},`

		varying vec3 vWorldDirection;

		uniform samplerCube envMap;
		uniform float flipEnvMap;

		void main() {

			gl_FragColor = vec4( textureLod( envMap, vec3( flipEnvMap * vWorldDirection.x, vWorldDirection.yz ), 0.0 ).rgb, 1.0 );

		}
	`)}var f7=256,pC=256,h7=512,Rv=class{constructor(t){this._cubeMapGenerator=new Fp(t,"BackgroundBlur"),this._sourceTarget=null,this._blurMaterial=null}fromTexture(t,n,i=null){let r=n*9-1,s=(r<0?Math.max(r+1,0):Math.pow(2,r))/64,o=Math.min(Math.max(_u(6/s),16),f7),a=Math.min(2*o,pC),l=2/a,c=2/o,u=Math.max(Math.sqrt(Math.max(s*s-c*c/3-l*l/6,0)),.25*c);i!==null&&i.width!==o&&(i.dispose(),i=null),i===null&&(i=kp(o,!1,!1),i.texture.minFilter=En);let h=this._getSourceTarget(t);this._blurMaterial===null&&(this._blurMaterial=d7());let f=this._blurMaterial.uniforms;return f.envMap.value=h.texture,f.falloff.value=-.5/(u*u),f.level.value=Math.log2(h.width/a),f.sourceSize.value=a,f.radius.value=o>16?Math.ceil(4*u/l):0,this._cubeMapGenerator.render(i,0,this._blurMaterial),i}dispose(){this._sourceTarget!==null&&this._sourceTarget.dispose(),this._blurMaterial!==null&&this._blurMaterial.dispose(),this._cubeMapGenerator.dispose()}_getSourceTarget(t){let n=t.image,r=t.mapping===jr||t.mapping===Is?n[0].width||n[0].image.width:n.width/8,s=Math.min(Math.max(_u(r),pC),h7);return this._sourceTarget!==null&&this._sourceTarget.width!==s&&(this._sourceTarget.dispose(),this._sourceTarget=null),this._sourceTarget===null&&(this._sourceTarget=kp(s,!0,!1)),this._cubeMapGenerator.fromTexture(t,this._sourceTarget),this._sourceTarget}};function d7(){return cl("BackgroundBlur",{envMap:{value:null},falloff:{value:0},level:{value:0},sourceSize:{value:0},radius:{value:0}},`

		#include <common>

		uniform samplerCube envMap;
		uniform float falloff;
		uniform float level;
		uniform int sourceSize;
		uniform int radius;

		varying vec3 vWorldDirection;

		// The texels of a cube map get smaller towards the edges of a face.
		// Taps read a coarser level there, so that they do not skip texels.
		vec3 sampleSource( vec3 tap ) {

			vec3 a = abs( tap );

			float m = max( a.x, max( a.y, a.z ) );

			return textureLod( envMap, tap, m < 1.0 ? level - 2.0 * log2( m ) : level ).rgb;

		}

		void main() {

			vec3 direction = normalize( vWorldDirection );
			float spacing = 2.0 / float( sourceSize );
			vec3 color = vec3( 0.0 );
			float weightSum = 0.0;

			if ( radius > 0 ) {

				vec3 up = abs( direction.z ) < 0.999 ? vec3( 0.0, 0.0, 1.0 ) : vec3( 1.0, 0.0, 0.0 );
				vec3 tangent = normalize( cross( up, direction ) );
				vec3 bitangent = cross( direction, tangent );

				// Weight tangent-plane taps by angular Gaussian and solid angle.
				// Uniform bounds prevent loop unrolling.
				int radius2 = radius * radius;

				for ( int i = - radius; i <= radius; i ++ ) {

					int jMax = int( sqrt( float( radius2 - i * i ) + 0.5 ) );
					float ox = float( i ) * spacing;
					vec3 row = direction + ox * tangent;

					for ( int j = 0; j <= jMax; j ++ ) {

						float oy = float( j ) * spacing;
						float r2 = ox * ox + oy * oy;
						float theta = atan( sqrt( r2 ) );
						float invR = inversesqrt( 1.0 + r2 );
						float weight = exp( falloff * theta * theta ) * invR * invR * invR;
						vec3 dy = oy * bitangent;

						color += weight * sampleSource( row + dy );
						weightSum += weight;

						// Mirrored taps share Gaussian and solid angle weights.
						if ( j > 0 ) {

							color += weight * sampleSource( row - dy );
							weightSum += weight;

						}

					}

				}

			} else {

				// Wide blurs pair every texel of the source with its antipode.
				for ( int axis = 0; axis < 3; axis ++ ) {

					for ( int y = 0; y < sourceSize; y ++ ) {

						for ( int x = 0; x < sourceSize; x ++ ) {

							vec2 st = ( vec2( float( x ), float( y ) ) + 0.5 ) * spacing - 1.0;

							vec3 d = axis == 0 ? vec3( 1.0, st ) : axis == 1 ? vec3( st.x, 1.0, st.y ) : vec3( st, 1.0 );
							float r2 = dot( d, d );
							float solidAngle = inversesqrt( r2 * r2 * r2 );
							float theta = acos( clamp( dot( direction, d * inversesqrt( r2 ) ), - 1.0, 1.0 ) );
							float weight = exp( falloff * theta * theta ) * solidAngle;

							color += weight * textureLod( envMap, d, level ).rgb;
							weightSum += weight;

							theta = PI - theta;
							weight = exp( falloff * theta * theta ) * solidAngle;

							color += weight * textureLod( envMap, - d, level ).rgb;
							weightSum += weight;

						}

					}

				}

			}

			gl_FragColor = vec4( color / weightSum, 1.0 );

		}
	`)}var Mt={common:{diffuse:{value:new jt(16777215)},opacity:{value:1},map:{value:null},mapTransform:{value:new Ht},alphaMap:{value:null},alphaMapTransform:{value:new Ht},alphaTest:{value:0}},specularmap:{specularMap:{value:null},specularMapTransform:{value:new Ht}},envmap:{envMap:{value:null},envMapRotation:{value:new Ht},reflectivity:{value:1},ior:{value:1.5},refractionRatio:{value:.98},dfgLUT:{value:null}},aomap:{aoMap:{value:null},aoMapIntensity:{value:1},aoMapTransform:{value:new Ht}},lightmap:{lightMap:{value:null},lightMapIntensity:{value:1},lightMapTransform:{value:new Ht}},bumpmap:{bumpMap:{value:null},bumpMapTransform:{value:new Ht},bumpScale:{value:1}},normalmap:{normalMap:{value:null},normalMapTransform:{value:new Ht},normalScale:{value:new zt(1,1)}},displacementmap:{displacementMap:{value:null},displacementMapTransform:{value:new Ht},displacementScale:{value:1},displacementBias:{value:0}},emissivemap:{emissiveMap:{value:null},emissiveMapTransform:{value:new Ht}},metalnessmap:{metalnessMap:{value:null},metalnessMapTransform:{value:new Ht}},roughnessmap:{roughnessMap:{value:null},roughnessMapTransform:{value:new Ht}},gradientmap:{gradientMap:{value:null}},fog:{fogDensity:{value:25e-5},fogNear:{value:1},fogFar:{value:2e3},fogColor:{value:new jt(16777215)}},lights:{ambientLightColor:{value:[]},sunLights:{value:[],properties:{direction:{},color:{}}},sunLightShadows:{value:[],properties:{shadowIntensity:1,shadowBias:{},shadowNormalBias:{},shadowRadius:{},shadowMapSize:{}}},sunShadowMatrix:{value:[]},sunShadowCascade:{value:[]},directionalLights:{value:[],properties:{direction:{},color:{}}},directionalLightShadows:{value:[],properties:{shadowIntensity:1,shadowBias:{},shadowNormalBias:{},shadowRadius:{},shadowMapSize:{}}},directionalShadowMatrix:{value:[]},spotLights:{value:[],properties:{color:{},position:{},direction:{},distance:{},coneCos:{},penumbraCos:{},decay:{}}},spotLightShadows:{value:[],properties:{shadowIntensity:1,shadowBias:{},shadowNormalBias:{},shadowRadius:{},shadowMapSize:{}}},spotLightMap:{value:[]},spotLightMatrix:{value:[]},pointLights:{value:[],properties:{color:{},position:{},decay:{},distance:{}}},pointLightShadows:{value:[],properties:{shadowIntensity:1,shadowBias:{},shadowNormalBias:{},shadowRadius:{},shadowMapSize:{},shadowCameraNear:{},shadowCameraFar:{}}},pointShadowMatrix:{value:[]},hemisphereLights:{value:[],properties:{direction:{},skyColor:{},groundColor:{}}},rectAreaLights:{value:[],properties:{color:{},position:{},width:{},height:{}}},ltc_1:{value:null},ltc_2:{value:null},probesSH:{value:[]},probesMin:{value:[]},probesMax:{value:[]},probesResolution:{value:[]},probesIntensity:{value:[]}},points:{diffuse:{value:new jt(16777215)},opacity:{value:1},size:{value:1},scale:{value:1},map:{value:null},alphaMap:{value:null},alphaMapTransform:{value:new Ht},alphaTest:{value:0},uvTransform:{value:new Ht}},sprite:{diffuse:{value:new jt(16777215)},opacity:{value:1},center:{value:new zt(.5,.5)},rotation:{value:0},map:{value:null},mapTransform:{value:new Ht},alphaMap:{value:null},alphaMapTransform:{value:new Ht},alphaTest:{value:0}}},Cn={basic:{uniforms:mn([Mt.common,Mt.specularmap,Mt.envmap,Mt.aomap,Mt.lightmap,Mt.fog]),vertexShader:Jt.meshbasic_vert,fragmentShader:Jt.meshbasic_frag},lambert:{uniforms:mn([Mt.common,Mt.specularmap,Mt.envmap,Mt.aomap,Mt.lightmap,Mt.emissivemap,Mt.bumpmap,Mt.normalmap,Mt.displacementmap,Mt.fog,Mt.lights,{emissive:{value:new jt(0)},envMapIntensity:{value:1}}]),vertexShader:Jt.meshlambert_vert,fragmentShader:Jt.meshlambert_frag},phong:{uniforms:mn([Mt.common,Mt.specularmap,Mt.envmap,Mt.aomap,Mt.lightmap,Mt.emissivemap,Mt.bumpmap,Mt.normalmap,Mt.displacementmap,Mt.fog,Mt.lights,{emissive:{value:new jt(0)},specular:{value:new jt(1118481)},shininess:{value:30},envMapIntensity:{value:1}}]),vertexShader:Jt.meshphong_vert,fragmentShader:Jt.meshphong_frag},standard:{uniforms:mn([Mt.common,Mt.envmap,Mt.aomap,Mt.lightmap,Mt.emissivemap,Mt.bumpmap,Mt.normalmap,Mt.displacementmap,Mt.roughnessmap,Mt.metalnessmap,Mt.fog,Mt.lights,{emissive:{value:new jt(0)},roughness:{value:1},metalness:{value:0},envMapIntensity:{value:1}}]),vertexShader:Jt.meshphysical_vert,fragmentShader:Jt.meshphysical_frag},toon:{uniforms:mn([Mt.common,Mt.aomap,Mt.lightmap,Mt.emissivemap,Mt.bumpmap,Mt.normalmap,Mt.displacementmap,Mt.gradientmap,Mt.fog,Mt.lights,{emissive:{value:new jt(0)}}]),vertexShader:Jt.meshtoon_vert,fragmentShader:Jt.meshtoon_frag},matcap:{uniforms:mn([Mt.common,Mt.bumpmap,Mt.normalmap,Mt.displacementmap,Mt.fog,{matcap:{value:null}}]),vertexShader:Jt.meshmatcap_vert,fragmentShader:Jt.meshmatcap_frag},points:{uniforms:mn([Mt.points,Mt.fog]),vertexShader:Jt.points_vert,fragmentShader:Jt.points_frag},dashed:{uniforms:mn([Mt.common,Mt.fog,{scale:{value:1},dashSize:{value:1},totalSize:{value:2}}]),vertexShader:Jt.linedashed_vert,fragmentShader:Jt.linedashed_frag},depth:{uniforms:mn([Mt.common,Mt.displacementmap]),vertexShader:Jt.depth_vert,fragmentShader:Jt.depth_frag},normal:{uniforms:mn([Mt.common,Mt.bumpmap,Mt.normalmap,Mt.displacementmap,{opacity:{value:1}}]),vertexShader:Jt.meshnormal_vert,fragmentShader:Jt.meshnormal_frag},sprite:{uniforms:mn([Mt.sprite,Mt.fog]),vertexShader:Jt.sprite_vert,fragmentShader:Jt.sprite_frag},background:{uniforms:{uvTransform:{value:new Ht},t2D:{value:null},backgroundIntensity:{value:1}},vertexShader:Jt.background_vert,fragmentShader:Jt.background_frag},backgroundCube:{uniforms:{envMap:{value:null},backgroundBlurriness:{value:0},backgroundIntensity:{value:1},backgroundRotation:{value:new Ht}},vertexShader:Jt.backgroundCube_vert,fragmentShader:Jt.backgroundCube_frag},cube:{uniforms:{tCube:{value:null},tFlip:{value:-1},opacity:{value:1}},vertexShader:Jt.cube_vert,fragmentShader:Jt.cube_frag},equirect:{uniforms:{tEquirect:{value:null}},vertexShader:Jt.equirect_vert,fragmentShader:Jt.equirect_frag},distance:{uniforms:mn([Mt.common,Mt.displacementmap,{referencePosition:{value:new z},nearDistance:{value:1},farDistance:{value:1e3}}]),vertexShader:Jt.distance_vert,fragmentShader:Jt.distance_frag},shadow:{uniforms:mn([Mt.lights,Mt.fog,{color:{value:new jt(0)},opacity:{value:1}}]),vertexShader:Jt.shadow_vert,fragmentShader:Jt.shadow_frag}};Cn.physical={uniforms:mn([Cn.standard.uniforms,{clearcoat:{value:0},clearcoatMap:{value:null},clearcoatMapTransform:{value:new Ht},clearcoatNormalMap:{value:null},clearcoatNormalMapTransform:{value:new Ht},clearcoatNormalScale:{value:new zt(1,1)},clearcoatRoughness:{value:0},clearcoatRoughnessMap:{value:null},clearcoatRoughnessMapTransform:{value:new Ht},diffuseRoughness:{value:0},diffuseRoughnessMap:{value:null},diffuseRoughnessMapTransform:{value:new Ht},dispersion:{value:0},retroreflectivity:{value:0},iridescence:{value:0},iridescenceMap:{value:null},iridescenceMapTransform:{value:new Ht},iridescenceIOR:{value:1.3},iridescenceThicknessMinimum:{value:100},iridescenceThicknessMaximum:{value:400},iridescenceThicknessMap:{value:null},iridescenceThicknessMapTransform:{value:new Ht},sheen:{value:0},sheenColor:{value:new jt(0)},sheenColorMap:{value:null},sheenColorMapTransform:{value:new Ht},sheenRoughness:{value:1},sheenRoughnessMap:{value:null},sheenRoughnessMapTransform:{value:new Ht},transmission:{value:0},transmissionMap:{value:null},transmissionMapTransform:{value:new Ht},transmissionSamplerSize:{value:new zt},transmissionSamplerMap:{value:null},thickness:{value:0},thicknessMap:{value:null},thicknessMapTransform:{value:new Ht},attenuationDistance:{value:0},attenuationColor:{value:new jt(0)},specularColor:{value:new jt(1,1,1)},specularColorMap:{value:null},specularColorMapTransform:{value:new Ht},specularIntensity:{value:1},specularIntensityMap:{value:null},specularIntensityMapTransform:{value:new Ht},anisotropyVector:{value:new zt},anisotropyMap:{value:null},anisotropyMapTransform:{value:new Ht}}]),vertexShader:Jt.meshphysical_vert,fragmentShader:Jt.meshphysical_frag};var Op={r:0,b:0,g:0},p7=new _e,DC=new Ht;DC.set(-1,0,0,0,1,0,0,0,1);function m7(e,t,n,i,r,s){let o=new jt(0),a=r===!0?0:1,l,c,u=null,h=0,f=null,d=new WeakMap,p=null;function y(M){let b=M.isScene===!0?M.background:null;if(b&&b.isTexture){let x=b.mapping;(x===jr||x===Is||x===uu||x===fu)&&M.backgroundBlurriness>0&&b.isPMREMTexture===!1?b=m(M):b=t.get(b)}return b}function m(M){let b=M.background,x=d.get(M);x===void 0&&(x={texture:null,version:0,blurriness:0,renderTarget:null,onTextureDispose:function(){x.texture.removeEventListener("dispose",x.onTextureDispose),x.texture=null,x.renderTarget.dispose(),x.renderTarget=null}},d.set(M,x));let w=M.backgroundBlurriness;if(x.texture!==b||x.version!==b.pmremVersion||x.blurriness!==w){let R=b.image;if(!(R&&(b.isCubeTexture===!0?R.length===6&&R.includes(void 0)===!1:R.height>0)))return null;p===null&&(p=new Rv(e)),x.renderTarget=p.fromTexture(b,w,x.renderTarget),x.texture!==b&&(x.texture!==null&&x.texture.removeEventListener("dispose",x.onTextureDispose),b.addEventListener("dispose",x.onTextureDispose),x.texture=b),x.version=b.pmremVersion,x.blurriness=w}return x.renderTarget.texture}function g(M){let b=!1,x=y(M);x===null?S(o,a):x&&x.isColor&&(S(x,1),b=!0);let w=e.xr.getEnvironmentBlendMode();w==="additive"?n.buffers.color.setClear(0,0,0,1,s):w==="alpha-blend"&&n.buffers.color.setClear(0,0,0,0,s),(e.autoClear||b)&&(n.buffers.depth.setTest(!0),n.buffers.depth.setMask(!0),n.buffers.color.setMask(!0),e.clear(e.autoClearColor,e.autoClearDepth,e.autoClearStencil))}function v(M,b){let x=y(b);x&&x.isCubeTexture?(c===void 0&&(c=new dn(new il(1,1,1),new pn({name:"BackgroundCubeMaterial",uniforms:Lo(Cn.backgroundCube.uniforms),vertexShader:Cn.backgroundCube.vertexShader,fragmentShader:Cn.backgroundCube.fragmentShader,side:An,depthTest:!1,depthWrite:!1,fog:!1,allowOverride:!1})),c.geometry.deleteAttribute("normal"),c.geometry.deleteAttribute("uv"),c.onBeforeRender=function(w,R,A){this.matrixWorld.copyPosition(A.matrixWorld)},Object.defineProperty(c.material,"envMap",{get:function(){return this.uniforms.envMap.value}}),i.update(c)),c.material.uniforms.envMap.value=x,c.material.uniforms.backgroundBlurriness.value=b.backgroundBlurriness,c.material.uniforms.backgroundIntensity.value=b.backgroundIntensity,c.material.uniforms.backgroundRotation.value.setFromMatrix4(p7.makeRotationFromEuler(b.backgroundRotation)).transpose(),x.isRenderTargetTexture===!1&&c.material.uniforms.backgroundRotation.value.premultiply(DC),c.material.toneMapped=ie.getTransfer(x.colorSpace)!==he,(u!==x||h!==x.version||f!==e.toneMapping)&&(c.material.needsUpdate=!0,u=x,h=x.version,f=e.toneMapping),c.layers.enableAll(),M.unshift(c,c.geometry,c.material,0,0,null)):x&&x.isTexture&&(l===void 0&&(l=new dn(new nu(2,2),new pn({name:"BackgroundMaterial",uniforms:Lo(Cn.background.uniforms),vertexShader:Cn.background.vertexShader,fragmentShader:Cn.background.fragmentShader,side:Ps,depthTest:!1,depthWrite:!1,fog:!1,allowOverride:!1})),l.geometry.deleteAttribute("normal"),Object.defineProperty(l.material,"map",{get:function(){return this.uniforms.t2D.value}}),i.update(l)),l.material.uniforms.t2D.value=x,l.material.uniforms.backgroundIntensity.value=b.backgroundIntensity,l.material.toneMapped=ie.getTransfer(x.colorSpace)!==he,x.matrixAutoUpdate===!0&&x.updateMatrix(),l.material.uniforms.uvTransform.value.copy(x.matrix),(u!==x||h!==x.version||f!==e.toneMapping)&&(l.material.needsUpdate=!0,u=x,h=x.version,f=e.toneMapping),l.layers.enableAll(),M.unshift(l,l.geometry,l.material,0,0,null))}function S(M,b){M.getRGB(Op,wv(e)),n.buffers.color.setClear(Op.r,Op.g,Op.b,b,s)}function _(){c!==void 0&&(c.geometry.dispose(),c.material.dispose(),c=void 0),l!==void 0&&(l.geometry.dispose(),l.material.dispose(),l=void 0),d=new WeakMap,p!==null&&(p.dispose(),p=null)}return{getClearColor:function(){return o},setClearColor:function(M,b=1){o.set(M),a=b,S(o,a)},getClearAlpha:function(){return a},setClearAlpha:function(M){a=M,S(o,a)},render:g,addToRenderList:v,dispose:_}}function g7(e,t){let n=e.getParameter(e.MAX_VERTEX_ATTRIBS),i={},r=f(null),s=r,o=!1;function a(C,I,N,D,P){let k=!1,O=h(C,D,N,I);s!==O&&(s=O,c(s.object)),k=d(C,D,N,P),k&&p(C,D,N,P),P!==null&&t.update(P,e.ELEMENT_ARRAY_BUFFER),(k||o)&&(o=!1,_(C,I,N,D),P!==null&&e.bindBuffer(e.ELEMENT_ARRAY_BUFFER,t.get(P).buffer))}function l(){return e.createVertexArray()}function c(C){return e.bindVertexArray(C)}function u(C){return e.deleteVertexArray(C)}function h(C,I,N,D){let P=D.wireframe===!0,k=i[I.id];k===void 0&&(k={},i[I.id]=k);let O=C.isInstancedMesh===!0?C.id:0,W=k[O];W===void 0&&(W={},k[O]=W);let F=W[N.id];F===void 0&&(F={},W[N.id]=F);let G=F[P];return G===void 0&&(G=f(l()),F[P]=G),G}function f(C){let I=[],N=[],D=[];for(let P=0;P<n;P++)I[P]=0,N[P]=0,D[P]=0;return{geometry:null,program:null,wireframe:!1,newAttributes:I,enabledAttributes:N,attributeDivisors:D,object:C,attributes:{},index:null}}function d(C,I,N,D){let P=s.attributes,k=I.attributes,O=0,W=N.getAttributes();for(let F in W)if(W[F].location>=0){let J=P[F],it=k[F];if(it===void 0&&(F==="instanceMatrix"&&C.instanceMatrix&&(it=C.instanceMatrix),F==="instanceColor"&&C.instanceColor&&(it=C.instanceColor)),J===void 0||J.attribute!==it||it&&J.data!==it.data)return!0;O++}return s.attributesNum!==O||s.index!==D}function p(C,I,N,D){let P={},k=I.attributes,O=0,W=N.getAttributes();for(let F in W)if(W[F].location>=0){let J=k[F];J===void 0&&(F==="instanceMatrix"&&C.instanceMatrix&&(J=C.instanceMatrix),F==="instanceColor"&&C.instanceColor&&(J=C.instanceColor));let it={};it.attribute=J,J&&J.data&&(it.data=J.data),P[F]=it,O++}s.attributes=P,s.attributesNum=O,s.index=D}function y(){let C=s.newAttributes;for(let I=0,N=C.length;I<N;I++)C[I]=0}function m(C){g(C,0)}function g(C,I){let N=s.newAttributes,D=s.enabledAttributes,P=s.attributeDivisors;N[C]=1,D[C]===0&&(e.enableVertexAttribArray(C),D[C]=1),P[C]!==I&&(e.vertexAttribDivisor(C,I),P[C]=I)}function v(){let C=s.newAttributes,I=s.enabledAttributes;for(let N=0,D=I.length;N<D;N++)I[N]!==C[N]&&(e.disableVertexAttribArray(N),I[N]=0)}function S(C,I,N,D,P,k,O){O===!0?e.vertexAttribIPointer(C,I,N,P,k):e.vertexAttribPointer(C,I,N,D,P,k)}function _(C,I,N,D){y();let P=D.attributes,k=N.getAttributes(),O=I.defaultAttributeValues;for(let W in k){let F=k[W];if(F.location>=0){let G=P[W];if(G===void 0&&(W==="instanceMatrix"&&C.instanceMatrix&&(G=C.instanceMatrix),W==="instanceColor"&&C.instanceColor&&(G=C.instanceColor)),G!==void 0){let J=G.normalized,it=G.itemSize,ct=t.get(G);if(ct===void 0)continue;let $=ct.buffer,lt=ct.type,ht=ct.bytesPerElement,st=lt===e.INT||lt===e.UNSIGNED_INT||G.gpuType===Jd;if(G.isInterleavedBufferAttribute){let tt=G.data,j=tt.isInterleavedBuffer===!0?tt.stride:tt.itemSize,dt=G.offset;if(tt.isInstancedInterleavedBuffer||tt.isInstancedBufferAttribute){for(let ot=0;ot<F.locationSize;ot++)g(F.location+ot,tt.meshPerAttribute);C.isInstancedMesh!==!0&&D._maxInstanceCount===void 0&&(D._maxInstanceCount=tt.meshPerAttribute*tt.count)}else for(let ot=0;ot<F.locationSize;ot++)m(F.location+ot);e.bindBuffer(e.ARRAY_BUFFER,$);for(let ot=0;ot<F.locationSize;ot++)S(F.location+ot,it/F.locationSize,lt,J,j*ht,(dt+it/F.locationSize*ot)*ht,st)}else{if(G.isInstancedBufferAttribute){for(let tt=0;tt<F.locationSize;tt++)g(F.location+tt,G.meshPerAttribute);C.isInstancedMesh!==!0&&D._maxInstanceCount===void 0&&(D._maxInstanceCount=G.meshPerAttribute*G.count)}else for(let tt=0;tt<F.locationSize;tt++)m(F.location+tt);e.bindBuffer(e.ARRAY_BUFFER,$);for(let tt=0;tt<F.locationSize;tt++)S(F.location+tt,it/F.locationSize,lt,J,it*ht,it/F.locationSize*tt*ht,st)}}else if(O!==void 0){let J=O[W];if(J!==void 0)switch(J.length){case 2:e.vertexAttrib2fv(F.location,J);break;case 3:e.vertexAttrib3fv(F.location,J);break;case 4:e.vertexAttrib4fv(F.location,J);break;default:e.vertexAttrib1fv(F.location,J)}}}}v()}function M(){R();for(let C in i){let I=i[C];for(let N in I){let D=I[N];for(let P in D){let k=D[P];for(let O in k)u(k[O].object),delete k[O];delete D[P]}}delete i[C]}}function b(C){if(i[C.id]===void 0)return;let I=i[C.id];for(let N in I){let D=I[N];for(let P in D){let k=D[P];for(let O in k)u(k[O].object),delete k[O];delete D[P]}}delete i[C.id]}function x(C){for(let I in i){let N=i[I];for(let D in N){let P=N[D];if(P[C.id]===void 0)continue;let k=P[C.id];for(let O in k)u(k[O].object),delete k[O];delete P[C.id]}}}function w(C){for(let I in i){let N=i[I],D=C.isInstancedMesh===!0?C.id:0,P=N[D];if(P!==void 0){for(let k in P){let O=P[k];for(let W in O)u(O[W].object),delete O[W];delete P[k]}delete N[D],Object.keys(N).length===0&&delete i[I]}}}function R(){A(),o=!0,s!==r&&(s=r,c(s.object))}function A(){r.geometry=null,r.program=null,r.wireframe=!1}return{setup:a,reset:R,resetDefaultState:A,dispose:M,releaseStatesOfGeometry:b,releaseStatesOfObject:w,releaseStatesOfProgram:x,initAttributes:y,enableAttribute:m,disableUnusedAttributes:v}}function y7(e,t,n){let i;function r(l){i=l}function s(l,c){e.drawArrays(i,l,c),n.update(c,i,1)}function o(l,c,u){u!==0&&(e.drawArraysInstanced(i,l,c,u),n.update(c,i,u))}function a(l,c,u){if(u===0)return;t.get("WEBGL_multi_draw").multiDrawArraysWEBGL(i,l,0,c,0,u);let f=0;for(let d=0;d<u;d++)f+=c[d];n.update(f,i,1)}this.setMode=r,this.render=s,this.renderInstances=o,this.renderMultiDraw=a}function _7(e,t,n,i){let r;function s(){if(r!==void 0)return r;if(t.has("EXT_texture_filter_anisotropic")===!0){let x=t.get("EXT_texture_filter_anisotropic");r=e.getParameter(x.MAX_TEXTURE_MAX_ANISOTROPY_EXT)}else r=0;return r}function o(x){return!(x!==Gi&&i.convert(x)!==e.getParameter(e.IMPLEMENTATION_COLOR_READ_FORMAT))}function a(x){let w=x===Vi&&(t.has("EXT_color_buffer_half_float")||t.has("EXT_color_buffer_float"));return!(x!==ni&&x!==vi&&!w&&i.convert(x)!==e.getParameter(e.IMPLEMENTATION_COLOR_READ_TYPE))}function l(x){if(x==="highp"){if(e.getShaderPrecisionFormat(e.VERTEX_SHADER,e.HIGH_FLOAT).precision>0&&e.getShaderPrecisionFormat(e.FRAGMENT_SHADER,e.HIGH_FLOAT).precision>0)return"highp";x="mediump"}return x==="mediump"&&e.getShaderPrecisionFormat(e.VERTEX_SHADER,e.MEDIUM_FLOAT).precision>0&&e.getShaderPrecisionFormat(e.FRAGMENT_SHADER,e.MEDIUM_FLOAT).precision>0?"mediump":"lowp"}let c=n.precision!==void 0?n.precision:"highp",u=l(c);u!==c&&(Ft("WebGLRenderer:",c,"not supported, using",u,"instead."),c=u);let h=n.reversedDepthBuffer===!0&&t.has("EXT_clip_control"),f=n.logarithmicDepthBuffer===!0&&h===!1;n.reversedDepthBuffer===!0&&h===!1&&Ft("WebGLRenderer: Unable to use reversed depth buffer due to missing EXT_clip_control extension. Fallback to default depth buffer."),n.logarithmicDepthBuffer===!0&&h===!0&&Ft("WebGLRenderer: Logarithmic depth buffer is ignored when reversed depth buffer is enabled.");let d=e.getParameter(e.MAX_TEXTURE_IMAGE_UNITS),p=e.getParameter(e.MAX_VERTEX_TEXTURE_IMAGE_UNITS),y=e.getParameter(e.MAX_TEXTURE_SIZE),m=e.getParameter(e.MAX_CUBE_MAP_TEXTURE_SIZE),g=e.getParameter(e.MAX_VERTEX_ATTRIBS),v=e.getParameter(e.MAX_VERTEX_UNIFORM_VECTORS),S=e.getParameter(e.MAX_VARYING_VECTORS),_=e.getParameter(e.MAX_FRAGMENT_UNIFORM_VECTORS),M=e.getParameter(e.MAX_SAMPLES),b=e.getParameter(e.SAMPLES);return{isWebGL2:!0,getMaxAnisotropy:s,getMaxPrecision:l,textureFormatReadable:o,textureTypeReadable:a,precision:c,logarithmicDepthBuffer:f,reversedDepthBuffer:h,maxTextures:d,maxVertexTextures:p,maxTextureSize:y,maxCubemapSize:m,maxAttributes:g,maxVertexUniforms:v,maxVaryings:S,maxFragmentUniforms:_,maxSamples:M,samples:b}}function x7(e){let t=this,n=null,i=0,r=!1,s=!1,o=new Kn,a=new Ht,l={value:null,needsUpdate:!1};this.uniform=l,this.numPlanes=0,this.numIntersection=0,this.init=function(h,f){let d=h.length!==0||f||i!==0||r;return r=f,i=h.length,d},this.beginShadows=function(){s=!0,u(null)},this.endShadows=function(){s=!1},this.setGlobalState=function(h,f){n=u(h,f,0)},this.setState=function(h,f,d){let p=h.clippingPlanes,y=h.clipIntersection,m=h.clipShadows,g=e.get(h);if(!r||p===null||p.length===0||s&&!m)s?u(null):c();else{let v=s?0:i,S=v*4,_=g.clippingState||null;l.value=_,_=u(p,f,S,d);for(let M=0;M!==S;++M)_[M]=n[M];g.clippingState=_,this.numIntersection=y?this.numPlanes:0,this.numPlanes+=v}};function c(){l.value!==n&&(l.value=n,l.needsUpdate=i>0),t.numPlanes=i,t.numIntersection=0}function u(h,f,d,p){let y=h!==null?h.length:0,m=null;if(y!==0){if(m=l.value,p!==!0||m===null){let g=d+y*4,v=f.matrixWorldInverse;a.getNormalMatrix(v),(m===null||m.length<g)&&(m=new Float32Array(g));for(let S=0,_=d;S!==y;++S,_+=4)o.copy(h[S]).applyMatrix4(v,a),o.normal.toArray(m,_),m[_+3]=o.constant}l.value=m,l.needsUpdate=!0}return t.numPlanes=y,t.numIntersection=0,m}}var mC=256,v7=3,b7=20,OC=256,UC=16,M7=3,w7=new z,S7=new jt,Bp=class e{constructor(t){this._renderer=t,this._cubeSize=0,this._sourceTarget=null,this._cubeMapGenerator=new Fp(t,"PMREM"),this._blurMaterial=null,this._ggxMaterial=null,this._integrationMaterial=null}fromScene(t,n=0,i=.1,r=100,s={}){let{size:o=256,position:a=w7}=s,l=this._renderer;this._setSize(o);let c=this._allocateTarget(),u=this._getSourceTarget(!0);n>0&&(u.texture.mipmapsAutoUpdate=!1);let h=l.autoClear,f=l.autoClearColor,d=l.autoClearDepth,p=l.autoClearStencil,y=t.background;l.autoClear=!0,l.autoClearColor=!0,l.autoClearDepth=!0,l.autoClearStencil=!0,y===null&&(t.background=l.getClearColor(S7));let m=new rl(i,r,u);return m.position.copy(a),m.update(l,t),l.autoClear=h,l.autoClearColor=f,l.autoClearDepth=d,l.autoClearStencil=p,t.background=y,n>0&&(u.texture.mipmapsAutoUpdate=!0,this._blur(c,n)),this._applyPMREM(c),c}fromEquirectangular(t,n=null){return this._fromTexture(t,n)}fromCubemap(t,n=null){return this._fromTexture(t,n)}compileCubemapShader(){this._cubeMapGenerator.compileCubemapShader()}compileEquirectangularShader(){this._cubeMapGenerator.compileEquirectangularShader()}dispose(){this._sourceTarget!==null&&this._sourceTarget.dispose(),this._blurMaterial!==null&&this._blurMaterial.dispose(),this._ggxMaterial!==null&&this._ggxMaterial.dispose(),this._integrationMaterial!==null&&this._integrationMaterial.dispose(),this._cubeMapGenerator.dispose()}static lodToRoughness(t,n){return n>0?1-Math.sqrt(1-t/n):0}_setSize(t){this._cubeSize=Math.max(mC,_u(t))}_fromTexture(t,n){t.mapping===jr||t.mapping===Is?this._setSize(t.image.length===0?mC:t.image[0].width||t.image[0].image.width):this._setSize(t.image.width/4);let i=n||this._allocateTarget();return this._cubeMapGenerator.fromTexture(t,this._getSourceTarget()),this._applyPMREM(i),i}_allocateTarget(){let t=this._cubeSize,n=kp(t,!1,!1),i=Math.log2(t)-v7;for(let r=0;r<=i;r++)n.texture.mipmaps.push({width:t>>r,height:t>>r});return n.texture.name="PMREM",n.texture.isPMREMTexture=!0,n}_getSourceTarget(t=!1){let n=this._cubeSize,i=this._sourceTarget;return(i===null||i.width!==n||t&&i.depthBuffer===!1)&&(i!==null&&i.dispose(),this._sourceTarget=kp(n,!0,t)),this._sourceTarget}_applyPMREM(t){this._ggxMaterial===null&&(this._ggxMaterial=E7(),this._integrationMaterial=T7());let n=this._cubeSize,i=t.texture.mipmaps.length-1,r=this._ggxMaterial.uniforms;r.envMap.value=this._sourceTarget.texture;let s=this._integrationMaterial.uniforms;s.envMap.value=this._sourceTarget.texture,s.sourceLod.value=Math.log2(n/UC);for(let o=0;o<=i;o++){let a=e.lodToRoughness(o,i);if(o>i-M7)s.roughness.value=a,this._cubeMapGenerator.render(t,o,this._integrationMaterial);else{let l=a>0?Math.log2(n)+.5*Math.log2(6/(OC*Math.pow(a,4)))+.5:0;r.roughness.value=a,r.lodBias.value=l,this._cubeMapGenerator.render(t,o,this._ggxMaterial)}}}_blur(t,n){this._blurMaterial===null&&(this._blurMaterial=A7());let i=this._blurMaterial,r=i.uniforms,s=this._sourceTarget;r.sigma.value=Math.min(n,Math.PI)/Math.SQRT2,r.envMap.value=s.texture,this._cubeMapGenerator.render(t,0,i),r.envMap.value=t.texture,this._cubeMapGenerator.render(s,0,i)}};function E7(){return cl("PMREMGGXConvolution",{envMap:{value:null},roughness:{value:0},lodBias:{value:0}},`

		#define GGX_SAMPLES ${OC}u

		varying vec3 vWorldDirection;

		uniform samplerCube envMap;
		uniform float roughness;
		uniform float lodBias;

		#include <common>

		// Van der Corput radical inverse
		float radicalInverse_VdC( uint bits ) {

			bits = ( bits << 16u ) | ( bits >> 16u );
			bits = ( ( bits & 0x55555555u ) << 1u ) | ( ( bits & 0xAAAAAAAAu ) >> 1u );
			bits = ( ( bits & 0x33333333u ) << 2u ) | ( ( bits & 0xCCCCCCCCu ) >> 2u );
			bits = ( ( bits & 0x0F0F0F0Fu ) << 4u ) | ( ( bits & 0xF0F0F0F0u ) >> 4u );
			bits = ( ( bits & 0x00FF00FFu ) << 8u ) | ( ( bits & 0xFF00FF00u ) >> 8u );
			return float( bits ) * 2.3283064365386963e-10; // / 0x100000000

		}

		// Hammersley sequence
		vec2 hammersley( uint i, uint N ) {

			return vec2( float( i ) / float( N ), radicalInverse_VdC( i ) );

		}

		void main() {

			vec3 N = normalize( vWorldDirection );

			// For very low roughness, just sample the environment directly
			if ( roughness < 0.001 ) {

				gl_FragColor = vec4( textureLod( envMap, N, 0.0 ).rgb, 1.0 );
				return;

			}

			float alpha = roughness * roughness;
			float alpha2 = alpha * alpha;

			// Tangent space basis for VNDF sampling
			vec3 up = abs( N.z ) < 0.999 ? vec3( 0.0, 0.0, 1.0 ) : vec3( 1.0, 0.0, 0.0 );
			vec3 tangent = normalize( cross( up, N ) );
			vec3 bitangent = cross( N, tangent );

			vec3 prefilteredColor = vec3( 0.0 );
			float totalWeight = 0.0;

			for ( uint i = 0u; i < GGX_SAMPLES; i ++ ) {

				vec2 Xi = hammersley( i, GGX_SAMPLES );

				// With V = N, sample the reflected direction directly.
				float invQ = 1.0 / ( 1.0 - Xi.x + alpha2 * Xi.x );
				float NdotL = ( 1.0 - Xi.x - alpha2 * Xi.x ) * invQ;

				if ( NdotL > 0.0 ) {

					float phi = 2.0 * PI * Xi.y;
					float sinTheta = 2.0 * alpha * sqrt( Xi.x * ( 1.0 - Xi.x ) ) * invQ;
					vec3 L = N * NdotL + ( tangent * cos( phi ) + bitangent * sin( phi ) ) * sinTheta;

					// Match the source mip to the sample's solid angle. The terms
					// independent of the sample are precomputed in lodBias.
					float d = alpha2 * invQ;
					float lod = max( log2( d ) + lodBias, 0.0 );

					// Weight by NdotL for the split-sum approximation
					prefilteredColor += textureLod( envMap, L, lod ).rgb * NdotL;
					totalWeight += NdotL;

				}

			}

			gl_FragColor = vec4( prefilteredColor / totalWeight, 1.0 );

		}
	`)}function T7(){return cl("PMREMGGXIntegration",{envMap:{value:null},roughness:{value:0},sourceLod:{value:0},sourceSize:{value:UC}},`

		varying vec3 vWorldDirection;

		uniform samplerCube envMap;
		uniform float roughness;
		uniform float sourceLod;
		uniform int sourceSize;

		void main() {

			vec3 N = normalize( vWorldDirection );

			float alpha = roughness * roughness;
			float alpha2 = alpha * alpha;

			float texelSize = 2.0 / float( sourceSize );

			vec3 prefilteredColor = vec3( 0.0 );
			float totalWeight = 0.0;

			// Pair opposite texels: only the one in N's hemisphere contributes.
			for ( int face = 0; face < 3; face ++ ) {

				for ( int y = 0; y < sourceSize; y ++ ) {

					for ( int x = 0; x < sourceSize; x ++ ) {

						vec2 uv = ( vec2( x, y ) + 0.5 ) * texelSize - 1.0;
						vec3 texelDirection = face == 0 ? vec3( 1.0, uv ) : ( face == 1 ? vec3( uv.x, 1.0, uv.y ) : vec3( uv, 1.0 ) );

						float invDistance = inversesqrt( 1.0 + dot( uv, uv ) );
						float NdotL = dot( N, texelDirection );
						texelDirection *= NdotL < 0.0 ? - 1.0 : 1.0;
						NdotL = abs( NdotL ) * invDistance;

						// With V = N, NdotH squared is ( 1 + NdotL ) / 2. Common factors
						// in the GGX distribution and texel solid angle cancel when normalized.
						float d = 1.0 + alpha2 + ( alpha2 - 1.0 ) * NdotL;
						float weight = NdotL * invDistance * invDistance * invDistance / ( d * d );

						prefilteredColor += textureLod( envMap, texelDirection, sourceLod ).rgb * weight;
						totalWeight += weight;

					}

				}

			}

			gl_FragColor = vec4( prefilteredColor / totalWeight, 1.0 );

		}
	`)}function A7(){return cl("PMREMSphericalGaussianBlur",{envMap:{value:null},sigma:{value:0}},`

		#define SAMPLES ${b7}
		#define GOLDEN_ANGLE 2.39996322973

		varying vec3 vWorldDirection;

		uniform samplerCube envMap;
		uniform float sigma;

		#include <common>

		void main() {

			vec3 outputDirection = normalize( vWorldDirection );

			vec3 up = abs( outputDirection.z ) < 0.999 ? vec3( 0.0, 0.0, 1.0 ) : vec3( 1.0, 0.0, 0.0 );
			vec3 tangent = normalize( cross( up, outputDirection ) );
			vec3 bitangent = cross( outputDirection, tangent );

			// Truncate the kernel at three standard deviations or at the antipode.
			float thetaMax = min( 3.0 * sigma, PI );
			float truncation = 1.0 - exp( - 0.5 * thetaMax * thetaMax / ( sigma * sigma ) );

			vec3 accumColor = vec3( 0.0 );
			float accumWeight = 0.0;

			for ( int i = 0; i < SAMPLES; i ++ ) {

				// Stratified inverse-CDF sampling of the Gaussian, placed on a golden-angle spiral.
				float stratum = ( float( i ) + 0.5 ) / float( SAMPLES );
				float theta = sigma * sqrt( - 2.0 * log( 1.0 - stratum * truncation ) );
				float phi = float( i ) * GOLDEN_ANGLE;

				vec3 offset = cos( phi ) * tangent + sin( phi ) * bitangent;
				vec3 sampleDirection = cos( theta ) * outputDirection + sin( theta ) * offset;

				// Correct the planar sample density to solid angle.
				float weight = sin( theta ) / theta;

				accumColor += weight * textureLod( envMap, sampleDirection, 0.0 ).rgb;
				accumWeight += weight;

			}

			gl_FragColor = vec4( accumColor / accumWeight, 1.0 );

		}
	`)}function C7(e){let t=new WeakMap,n=new WeakMap,i=null;function r(f,d=!1){return f==null?null:d?o(f):s(f)}function s(f){if(f&&f.isTexture){let d=f.mapping;if(d===uu||d===fu)if(t.has(f)){let p=t.get(f).texture;return a(p,f.mapping)}else{let p=f.image;if(p&&p.height>0){let y=new wu(p.height);return y.fromEquirectangularTexture(e,f),t.set(f,y),f.addEventListener("dispose",c),a(y.texture,f.mapping)}else return null}}return f}function o(f){if(f&&f.isTexture&&f.isPMREMTexture!==!0){let d=f.mapping,p=d===uu||d===fu,y=d===jr||d===Is;if(p||y){let m=n.get(f),g=m!==void 0?m.texture.pmremVersion:0;if(f.isRenderTargetTexture&&f.pmremVersion!==g)return i===null&&(i=new Bp(e)),m=p?i.fromEquirectangular(f,m):i.fromCubemap(f,m),m.texture.pmremVersion=f.pmremVersion,n.set(f,m),m.texture;if(m!==void 0)return m.texture;{let v=f.image;return p&&v&&v.height>0||y&&v&&l(v)?(i===null&&(i=new Bp(e)),m=p?i.fromEquirectangular(f):i.fromCubemap(f),m.texture.pmremVersion=f.pmremVersion,n.set(f,m),f.addEventListener("dispose",u),m.texture):null}}}return f}function a(f,d){return d===uu?f.mapping=jr:d===fu&&(f.mapping=Is),f}function l(f){let d=0,p=6;for(let y=0;y<p;y++)f[y]!==void 0&&d++;return d===p}function c(f){let d=f.target;d.removeEventListener("dispose",c);let p=t.get(d);p!==void 0&&(t.delete(d),p.dispose())}function u(f){let d=f.target;d.removeEventListener("dispose",u);let p=n.get(d);p!==void 0&&(n.delete(d),p.dispose())}function h(){t=new WeakMap,n=new WeakMap,i!==null&&(i.dispose(),i=null)}return{get:r,dispose:h}}function R7(e){let t={};function n(i){if(t[i]!==void 0)return t[i];let r=e.getExtension(i);return t[i]=r,r}return{has:function(i){return n(i)!==null},init:function(){n("EXT_color_buffer_float"),n("WEBGL_clip_cull_distance"),n("OES_texture_float_linear"),n("EXT_color_buffer_half_float"),n("WEBGL_multisampled_render_to_texture"),n("WEBGL_render_shared_exponent")},get:function(i){let r=n(i);return r===null&&fr("WebGLRenderer: "+i+" extension not supported."),r}}}function P7(e,t,n,i){let r={},s=new WeakMap,o=new FinalizationRegistry(p=>delete r[p]);function a(p){l(p.target)}function l(p){p.index!==null&&t.remove(p.index);for(let m in p.attributes)t.remove(p.attributes[m]);p.removeEventListener("dispose",a),delete r[p.id],o.unregister(p);let y=s.get(p);y&&(t.remove(y),s.delete(p)),i.releaseStatesOfGeometry(p),p.isInstancedBufferGeometry===!0&&delete p._maxInstanceCount,n.memory.geometries--}function c(p,y){return r[y.id]!==void 0||(y.addEventListener("dispose",a),r[y.id]=new WeakRef(y),o.register(y,y.id,y),n.memory.geometries++),y}function u(p){let y=p.attributes;for(let m in y)t.update(y[m],e.ARRAY_BUFFER)}function h(p){let y=p.index,m=p.attributes.position,g=0;if(m===void 0)return;let v=y!==null?y.count:m.count-1,S=m.count>=65535?Zc:jc,_=new S(Math.ceil(v/3)*6,1),M=_.array;if(y!==null){let x=y.array;g=y.version;for(let w=0,R=0;w<v;w+=3){let A=x[w+0],C=x[w+1],I=x[w+2];M[R++]=A,M[R++]=C,M[R++]=C,M[R++]=I,M[R++]=I,M[R++]=A}}else{g=m.version;for(let x=0,w=0;x<v;x+=3){let R=x+0,A=x+1,C=x+2;M[w++]=R,M[w++]=A,M[w++]=A,M[w++]=C,M[w++]=C,M[w++]=R}}_.version=g;let b=s.get(p);b&&t.remove(b),s.set(p,_)}function f(p){let y=s.get(p);if(y){let m=p.index;m!==null&&y.version<m.version&&h(p)}else h(p);return s.get(p)}function d(){for(let p in r){let y=r[p].deref();y!==void 0&&l(y)}}return{get:c,update:u,getWireframeAttribute:f,dispose:d}}function I7(e,t,n){let i;function r(h){i=h}let s,o;function a(h){s=h.type,o=h.bytesPerElement}function l(h,f){e.drawElements(i,f,s,h*o),n.update(f,i,1)}function c(h,f,d){d!==0&&(e.drawElementsInstanced(i,f,s,h*o,d),n.update(f,i,d))}function u(h,f,d){if(d===0)return;t.get("WEBGL_multi_draw").multiDrawElementsWEBGL(i,f,0,s,h,0,d);let y=0;for(let m=0;m<d;m++)y+=f[m];n.update(y,i,1)}this.setMode=r,this.setIndex=a,this.render=l,this.renderInstances=c,this.renderMultiDraw=u}function L7(e){let t={geometries:0,textures:0},n={frame:0,calls:0,triangles:0,points:0,lines:0};function i(s,o,a){switch(n.calls++,o){case e.TRIANGLES:n.triangles+=a*(s/3);break;case e.LINES:n.lines+=a*(s/2);break;case e.LINE_STRIP:n.lines+=a*(s-1);break;case e.LINE_LOOP:n.lines+=a*s;break;case e.POINTS:n.points+=a*s;break;default:Bt("WebGLInfo: Unknown draw mode:",o);break}}function r(){n.calls=0,n.triangles=0,n.points=0,n.lines=0}return{memory:t,render:n,programs:null,autoReset:!0,reset:r,update:i}}function N7(e,t,n){let i=new WeakMap,r=new ce;function s(o,a,l){let c=o.morphTargetInfluences,u=a.morphAttributes.position||a.morphAttributes.normal||a.morphAttributes.color,h=u!==void 0?u.length:0,f=i.get(a);if(f===void 0||f.count!==h){let R=function(){x.dispose(),i.delete(a),a.removeEventListener("dispose",R)};f!==void 0&&f.texture.dispose();let d=a.morphAttributes.position!==void 0,p=a.morphAttributes.normal!==void 0,y=a.morphAttributes.color!==void 0,m=a.morphAttributes.position||[],g=a.morphAttributes.normal||[],v=a.morphAttributes.color||[],S=0;d===!0&&(S=1),p===!0&&(S=2),y===!0&&(S=3);let _=a.attributes.position.count*S,M=1;_>t.maxTextureSize&&(M=Math.ceil(_/t.maxTextureSize),_=t.maxTextureSize);let b=new Float32Array(_*M*4*h),x=new $c(b,_,M,h);x.type=vi,x.needsUpdate=!0;let w=S*4;for(let A=0;A<h;A++){let C=m[A],I=g[A],N=v[A],D=_*M*4*A;for(let P=0;P<C.count;P++){let k=P*w;d===!0&&(r.fromBufferAttribute(C,P),b[D+k+0]=r.x,b[D+k+1]=r.y,b[D+k+2]=r.z,b[D+k+3]=0),p===!0&&(r.fromBufferAttribute(I,P),b[D+k+4]=r.x,b[D+k+5]=r.y,b[D+k+6]=r.z,b[D+k+7]=0),y===!0&&(r.fromBufferAttribute(N,P),b[D+k+8]=r.x,b[D+k+9]=r.y,b[D+k+10]=r.z,b[D+k+11]=N.itemSize===4?r.w:1)}}f={count:h,texture:x,size:new zt(_,M)},i.set(a,f),a.addEventListener("dispose",R)}if(o.isInstancedMesh===!0&&o.morphTexture!==null)l.getUniforms().setValue(e,"morphTexture",o.morphTexture,n);else{let d=0;for(let y=0;y<c.length;y++)d+=c[y];let p=a.morphTargetsRelative?1:1-d;l.getUniforms().setValue(e,"morphTargetBaseInfluence",p),l.getUniforms().setValue(e,"morphTargetInfluences",c)}l.getUniforms().setValue(e,"morphTargetsTexture",f.texture,n),l.getUniforms().setValue(e,"morphTargetsTextureSize",f.size)}return{update:s}}function D7(e,t,n,i,r){let s=new WeakMap;function o(c){let u=r.render.frame,h=c.geometry,f=t.get(c,h);if(s.get(f)!==u&&(t.update(f),s.set(f,u)),c.isInstancedMesh&&(c.hasEventListener("dispose",l)===!1&&c.addEventListener("dispose",l),s.get(c)!==u&&(n.update(c.instanceMatrix,e.ARRAY_BUFFER),c.instanceColor!==null&&n.update(c.instanceColor,e.ARRAY_BUFFER),s.set(c,u))),c.isSkinnedMesh){let d=c.skeleton;s.get(d)!==u&&(d.update(),s.set(d,u))}return f}function a(){s=new WeakMap}function l(c){let u=c.target;u.removeEventListener("dispose",l),i.releaseStatesOfObject(u),n.remove(u.instanceMatrix),u.instanceColor!==null&&n.remove(u.instanceColor)}return{update:o,dispose:a}}var O7={[Jx]:"LINEAR_TONE_MAPPING",[Qx]:"REINHARD_TONE_MAPPING",[tv]:"CINEON_TONE_MAPPING",[ev]:"ACES_FILMIC_TONE_MAPPING",[iv]:"AGX_TONE_MAPPING",[rv]:"NEUTRAL_TONE_MAPPING",[nv]:"CUSTOM_TONE_MAPPING"};function U7(e,t,n,i,r,s){let o=new ti(t,n,{type:e,depthBuffer:r,stencilBuffer:s,samples:i?4:0,storeMultisampledDepthBuffer:!1,storeMultisampledStencilBuffer:!1,resolveDepthBuffer:!1,resolveStencilBuffer:!1}),a=null,l=null,c=null,u=new Qe;u.setAttribute("position",new Me([-1,3,0,-1,-1,0,3,-1,0],3)),u.setAttribute("uv",new Me([0,2,0,0,2,0],2));let h=new Ud({uniforms:{tDiffuse:{value:null}},vertexShader:`
			precision highp float;

			uniform mat4 modelViewMatrix;
			uniform mat4 projectionMatrix;

			attribute vec3 position;
			attribute vec2 uv;

			varying vec2 vUv;

			void main() {
				vUv = uv;
				gl_Position = projectionMatrix * modelViewMatrix * vec4( position, 1.0 );
			}`,fragmentShader:`
			precision highp float;

			uniform sampler2D tDiffuse;

			varying vec2 vUv;

			#include <tonemapping_pars_fragment>
			#include <colorspace_pars_fragment>

			void main() {
				gl_FragColor = texture2D( tDiffuse, vUv );

				#ifdef LINEAR_TONE_MAPPING
					gl_FragColor.rgb = LinearToneMapping( gl_FragColor.rgb );
				#elif defined( REINHARD_TONE_MAPPING )
					gl_FragColor.rgb = ReinhardToneMapping( gl_FragColor.rgb );
				#elif defined( CINEON_TONE_MAPPING )
					gl_FragColor.rgb = CineonToneMapping( gl_FragColor.rgb );
				#elif defined( ACES_FILMIC_TONE_MAPPING )
					gl_FragColor.rgb = ACESFilmicToneMapping( gl_FragColor.rgb );
				#elif defined( AGX_TONE_MAPPING )
					gl_FragColor.rgb = AgXToneMapping( gl_FragColor.rgb );
				#elif defined( NEUTRAL_TONE_MAPPING )
					gl_FragColor.rgb = NeutralToneMapping( gl_FragColor.rgb );
				#elif defined( CUSTOM_TONE_MAPPING )
					gl_FragColor.rgb = CustomToneMapping( gl_FragColor.rgb );
				#endif

				#ifdef SRGB_TRANSFER
					gl_FragColor = sRGBTransferOETF( gl_FragColor );
				#endif
			}`,depthTest:!1,depthWrite:!1}),f=new dn(u,h),d=new jd(-1,1,1,-1,0,1),p=null,y=null,m=!1,g,v=null,S=[],_=!1,M=performance.now();this.setSize=function(b,x){o.setSize(b,x),a!==null&&a.setSize(b,x),l!==null&&l.setSize(b,x);for(let w=0;w<S.length;w++){let R=S[w];R.setSize&&R.setSize(b,x)}},this.setEffects=function(b){S=b,_=S.length>0&&S[0].isRenderPass===!0;let x=o.width,w=o.height;S.length>0&&a===null&&(a=new ti(x,w,{type:Vi,depthBuffer:!1,stencilBuffer:!1}),l=new ti(x,w,{type:Vi,depthBuffer:!1,stencilBuffer:!1}));let R=r===!0&&S.some(A=>A.needsDepthTexture===!0);R!==(o.depthTexture!==null)&&(R===!0&&c===null&&(c=new Yr(x,w),s===!0&&(c.format=mr,c.type=Io)),o.dispose(),o.depthTexture=R?c:null,o.resolveDepthBuffer=R,o.storeMultisampledDepthBuffer=R);for(let A=0;A<S.length;A++){let C=S[A];C.setSize&&C.setSize(x,w),R&&C.needsDepthTexture===!0&&C.setDepthTexture&&C.setDepthTexture(c)}},this.begin=function(b,x){if(m||b.toneMapping===pr&&S.length===0)return!1;if(v=x,x!==null){let w=x.width,R=x.height;(o.width!==w||o.height!==R)&&this.setSize(w,R)}return _===!1&&b.setRenderTarget(o),g=b.toneMapping,b.toneMapping=pr,!0},this.hasRenderPass=function(){return _},this.end=function(b){b.toneMapping=g,m=!0;let x=performance.now(),w=(x-M)/1e3;M=x;let R=o,A=a;for(let C=0;C<S.length;C++){let I=S[C];I.enabled!==!1&&(I.render(b,A,R,w),I.needsSwap!==!1&&(R=A,A=A===a?l:a))}if(p!==b.outputColorSpace||y!==b.toneMapping){p=b.outputColorSpace,y=b.toneMapping,h.defines={},ie.getTransfer(p)===he&&(h.defines.SRGB_TRANSFER="");let C=O7[y];C&&(h.defines[C]=""),h.needsUpdate=!0}h.uniforms.tDiffuse.value=R.texture,b.setRenderTarget(v),b.render(f,d),v=null,m=!1},this.isCompositing=function(){return m},this.dispose=function(){o.dispose(),a!==null&&a.dispose(),l!==null&&l.dispose(),c!==null&&c.dispose(),u.dispose(),h.dispose()}}var FC=new zn,kC=new Yr(1,1),BC=new tu(1),zC=new $c,VC=new Cd,GC=new Qc,gC=[],yC=[],_C=new Float32Array(16),xC=new Float32Array(9),vC=new Float32Array(4);function ul(e,t,n){let i=e[0];if(i<=0||i>0)return e;let r=t*n,s=gC[r];if(s===void 0&&(s=new Float32Array(r),gC[r]=s),t!==0){i.toArray(s,0);for(let o=1,a=0;o!==t;++o)a+=n,e[o].toArray(s,a)}return s}function ze(e,t){if(e.length!==t.length)return!1;for(let n=0,i=e.length;n<i;n++)if(e[n]!==t[n])return!1;return!0}function Ve(e,t){for(let n=0,i=t.length;n<i;n++)e[n]=t[n]}function Vp(e,t){let n=yC[t];n===void 0&&(n=new Int32Array(t),yC[t]=n);for(let i=0;i!==t;++i)n[i]=e.allocateTextureUnit();return n}function F7(e,t){let n=this.cache;n[0]!==t&&(e.uniform1f(this.addr,t),n[0]=t)}function k7(e,t){let n=this.cache;if(t.x!==void 0)(n[0]!==t.x||n[1]!==t.y)&&(e.uniform2f(this.addr,t.x,t.y),n[0]=t.x,n[1]=t.y);else{if(ze(n,t))return;e.uniform2fv(this.addr,t),Ve(n,t)}}function B7(e,t){let n=this.cache;if(t.x!==void 0)(n[0]!==t.x||n[1]!==t.y||n[2]!==t.z)&&(e.uniform3f(this.addr,t.x,t.y,t.z),n[0]=t.x,n[1]=t.y,n[2]=t.z);else if(t.r!==void 0)(n[0]!==t.r||n[1]!==t.g||n[2]!==t.b)&&(e.uniform3f(this.addr,t.r,t.g,t.b),n[0]=t.r,n[1]=t.g,n[2]=t.b);else{if(ze(n,t))return;e.uniform3fv(this.addr,t),Ve(n,t)}}function z7(e,t){let n=this.cache;if(t.x!==void 0)(n[0]!==t.x||n[1]!==t.y||n[2]!==t.z||n[3]!==t.w)&&(e.uniform4f(this.addr,t.x,t.y,t.z,t.w),n[0]=t.x,n[1]=t.y,n[2]=t.z,n[3]=t.w);else{if(ze(n,t))return;e.uniform4fv(this.addr,t),Ve(n,t)}}function V7(e,t){let n=this.cache,i=t.elements;if(i===void 0){if(ze(n,t))return;e.uniformMatrix2fv(this.addr,!1,t),Ve(n,t)}else{if(ze(n,i))return;vC.set(i),e.uniformMatrix2fv(this.addr,!1,vC),Ve(n,i)}}function G7(e,t){let n=this.cache,i=t.elements;if(i===void 0){if(ze(n,t))return;e.uniformMatrix3fv(this.addr,!1,t),Ve(n,t)}else{if(ze(n,i))return;xC.set(i),e.uniformMatrix3fv(this.addr,!1,xC),Ve(n,i)}}function H7(e,t){let n=this.cache,i=t.elements;if(i===void 0){if(ze(n,t))return;e.uniformMatrix4fv(this.addr,!1,t),Ve(n,t)}else{if(ze(n,i))return;_C.set(i),e.uniformMatrix4fv(this.addr,!1,_C),Ve(n,i)}}function W7(e,t){let n=this.cache;t=Number(t),n[0]!==t&&(e.uniform1i(this.addr,t),n[0]=t)}function $7(e,t){let n=this.cache;if(t.x!==void 0)(n[0]!==t.x||n[1]!==t.y)&&(e.uniform2i(this.addr,t.x,t.y),n[0]=t.x,n[1]=t.y);else{if(ze(n,t))return;e.uniform2iv(this.addr,t),Ve(n,t)}}function X7(e,t){let n=this.cache;if(t.x!==void 0)(n[0]!==t.x||n[1]!==t.y||n[2]!==t.z)&&(e.uniform3i(this.addr,t.x,t.y,t.z),n[0]=t.x,n[1]=t.y,n[2]=t.z);else{if(ze(n,t))return;e.uniform3iv(this.addr,t),Ve(n,t)}}function q7(e,t){let n=this.cache;if(t.x!==void 0)(n[0]!==t.x||n[1]!==t.y||n[2]!==t.z||n[3]!==t.w)&&(e.uniform4i(this.addr,t.x,t.y,t.z,t.w),n[0]=t.x,n[1]=t.y,n[2]=t.z,n[3]=t.w);else{if(ze(n,t))return;e.uniform4iv(this.addr,t),Ve(n,t)}}function Y7(e,t){let n=this.cache;n[0]!==t&&(e.uniform1ui(this.addr,t),n[0]=t)}function j7(e,t){let n=this.cache;if(t.x!==void 0)(n[0]!==t.x||n[1]!==t.y)&&(e.uniform2ui(this.addr,t.x,t.y),n[0]=t.x,n[1]=t.y);else{if(ze(n,t))return;e.uniform2uiv(this.addr,t),Ve(n,t)}}function Z7(e,t){let n=this.cache;if(t.x!==void 0)(n[0]!==t.x||n[1]!==t.y||n[2]!==t.z)&&(e.uniform3ui(this.addr,t.x,t.y,t.z),n[0]=t.x,n[1]=t.y,n[2]=t.z);else{if(ze(n,t))return;e.uniform3uiv(this.addr,t),Ve(n,t)}}function K7(e,t){let n=this.cache;if(t.x!==void 0)(n[0]!==t.x||n[1]!==t.y||n[2]!==t.z||n[3]!==t.w)&&(e.uniform4ui(this.addr,t.x,t.y,t.z,t.w),n[0]=t.x,n[1]=t.y,n[2]=t.z,n[3]=t.w);else{if(ze(n,t))return;e.uniform4uiv(this.addr,t),Ve(n,t)}}function Gp(e){return e.version===0&&(e.compareFunction=yv,e.needsUpdate=!0),e}function J7(e,t,n){let i=this.cache,r=n.allocateTextureUnit();i[0]!==r&&(e.uniform1i(this.addr,r),i[0]=r);let s;this.type===e.SAMPLER_2D_SHADOW?s=Gp(kC):s=FC,n.setTexture2D(t||s,r)}function Q7(e,t,n){let i=this.cache,r=n.allocateTextureUnit();i[0]!==r&&(e.uniform1i(this.addr,r),i[0]=r),n.setTexture3D(t||VC,r)}function tV(e,t,n){let i=this.cache,r=n.allocateTextureUnit();i[0]!==r&&(e.uniform1i(this.addr,r),i[0]=r);let s;this.type===e.SAMPLER_CUBE_SHADOW?s=Gp(BC):s=GC,n.setTextureCube(t||s,r)}function eV(e,t,n){let i=this.cache,r=n.allocateTextureUnit();i[0]!==r&&(e.uniform1i(this.addr,r),i[0]=r),n.setTexture2DArray(t||zC,r)}function nV(e){switch(e){case 5126:return F7;case 35664:return k7;case 35665:return B7;case 35666:return z7;case 35674:return V7;case 35675:return G7;case 35676:return H7;case 5124:case 35670:return W7;case 35667:case 35671:return $7;case 35668:case 35672:return X7;case 35669:case 35673:return q7;case 5125:return Y7;case 36294:return j7;case 36295:return Z7;case 36296:return K7;case 35678:case 36198:case 36298:case 36306:case 35682:return J7;case 35679:case 36299:case 36307:return Q7;case 35680:case 36300:case 36308:case 36293:return tV;case 36289:case 36303:case 36311:case 36292:return eV}}function iV(e,t){e.uniform1fv(this.addr,t)}function rV(e,t){let n=ul(t,this.size,2);e.uniform2fv(this.addr,n)}function sV(e,t){let n=ul(t,this.size,3);e.uniform3fv(this.addr,n)}function oV(e,t){let n=ul(t,this.size,4);e.uniform4fv(this.addr,n)}function aV(e,t){let n=ul(t,this.size,4);e.uniformMatrix2fv(this.addr,!1,n)}function lV(e,t){let n=ul(t,this.size,9);e.uniformMatrix3fv(this.addr,!1,n)}function cV(e,t){let n=ul(t,this.size,16);e.uniformMatrix4fv(this.addr,!1,n)}function uV(e,t){e.uniform1iv(this.addr,t)}function fV(e,t){e.uniform2iv(this.addr,t)}function hV(e,t){e.uniform3iv(this.addr,t)}function dV(e,t){e.uniform4iv(this.addr,t)}function pV(e,t){e.uniform1uiv(this.addr,t)}function mV(e,t){e.uniform2uiv(this.addr,t)}function gV(e,t){e.uniform3uiv(this.addr,t)}function yV(e,t){e.uniform4uiv(this.addr,t)}function _V(e,t,n){let i=this.cache,r=t.length,s=Vp(n,r);ze(i,s)||(e.uniform1iv(this.addr,s),Ve(i,s));let o;this.type===e.SAMPLER_2D_SHADOW?o=Gp(kC):o=FC;for(let a=0;a!==r;++a)n.setTexture2D(t[a]||o,s[a])}function xV(e,t,n){let i=this.cache,r=t.length,s=Vp(n,r);ze(i,s)||(e.uniform1iv(this.addr,s),Ve(i,s));for(let o=0;o!==r;++o)n.setTexture3D(t[o]||VC,s[o])}function vV(e,t,n){let i=this.cache,r=t.length,s=Vp(n,r);ze(i,s)||(e.uniform1iv(this.addr,s),Ve(i,s));let o;this.type===e.SAMPLER_CUBE_SHADOW?o=Gp(BC):o=GC;for(let a=0;a!==r;++a)n.setTextureCube(t[a]||o,s[a])}function bV(e,t,n){let i=this.cache,r=t.length,s=Vp(n,r);ze(i,s)||(e.uniform1iv(this.addr,s),Ve(i,s));for(let o=0;o!==r;++o)n.setTexture2DArray(t[o]||zC,s[o])}function MV(e){switch(e){case 5126:return iV;case 35664:return rV;case 35665:return sV;case 35666:return oV;case 35674:return aV;case 35675:return lV;case 35676:return cV;case 5124:case 35670:return uV;case 35667:case 35671:return fV;case 35668:case 35672:return hV;case 35669:case 35673:return dV;case 5125:return pV;case 36294:return mV;case 36295:return gV;case 36296:return yV;case 35678:case 36198:case 36298:case 36306:case 35682:return _V;case 35679:case 36299:case 36307:return xV;case 35680:case 36300:case 36308:case 36293:return vV;case 36289:case 36303:case 36311:case 36292:return bV}}var Pv=class{constructor(t,n,i){this.id=t,this.addr=i,this.cache=[],this.type=n.type,this.setValue=nV(n.type)}},Iv=class{constructor(t,n,i){this.id=t,this.addr=i,this.cache=[],this.type=n.type,this.size=n.size,this.setValue=MV(n.type)}},Lv=class{constructor(t){this.id=t,this.seq=[],this.map={}}setValue(t,n,i){let r=this.seq;for(let s=0,o=r.length;s!==o;++s){let a=r[s];a.setValue(t,n[a.id],i)}}},Av=/(\w+)(\])?(\[|\.)?/g;function bC(e,t){e.seq.push(t),e.map[t.id]=t}function wV(e,t,n){let i=e.name,r=i.length;for(Av.lastIndex=0;;){let s=Av.exec(i),o=Av.lastIndex,a=s[1],l=s[2]==="]",c=s[3];if(l&&(a=a|0),c===void 0||c==="["&&o+2===r){bC(n,c===void 0?new Pv(a,e,t):new Iv(a,e,t));break}else{let h=n.map[a];h===void 0&&(h=new Lv(a),bC(n,h)),n=h}}}var ll=class{constructor(t,n){this.seq=[],this.map={};let i=t.getProgramParameter(n,t.ACTIVE_UNIFORMS);for(let o=0;o<i;++o){let a=t.getActiveUniform(n,o),l=t.getUniformLocation(n,a.name);wV(a,l,this)}let r=[],s=[];for(let o of this.seq)o.type===t.SAMPLER_2D_SHADOW||o.type===t.SAMPLER_CUBE_SHADOW||o.type===t.SAMPLER_2D_ARRAY_SHADOW?r.push(o):s.push(o);r.length>0&&(this.seq=r.concat(s))}setValue(t,n,i,r){let s=this.map[n];s!==void 0&&s.setValue(t,i,r)}setOptional(t,n,i){let r=n[i];r!==void 0&&this.setValue(t,i,r)}static upload(t,n,i,r){for(let s=0,o=n.length;s!==o;++s){let a=n[s],l=i[a.id];l.needsUpdate!==!1&&a.setValue(t,l.value,r)}}static seqWithValue(t,n){let i=[];for(let r=0,s=t.length;r!==s;++r){let o=t[r];o.id in n&&i.push(o)}return i}};function MC(e,t,n){let i=e.createShader(t);return e.shaderSource(i,n),e.compileShader(i),i}var SV=37297,EV=0;function TV(e,t){let n=e.split(`
`),i=[],r=Math.max(t-6,0),s=Math.min(t+6,n.length);for(let o=r;o<s;o++){let a=o+1;i.push(`${a===t?">":" "} ${a}: ${n[o]}`)}return i.join(`
`)}var wC=new Ht;function AV(e){ie._getMatrix(wC,ie.workingColorSpace,e);let t=`mat3( ${wC.elements.map(n=>n.toFixed(4))} )`;switch(ie.getTransfer(e)){case Vc:return[t,"LinearTransferOETF"];case he:return[t,"sRGBTransferOETF"];default:return Ft("WebGLProgram: Unsupported color space: ",e),[t,"LinearTransferOETF"]}}function SC(e,t,n){let i=e.getShaderParameter(t,e.COMPILE_STATUS),s=(e.getShaderInfoLog(t)||"").trim();if(i&&s==="")return"";let o=/ERROR: 0:(\d+)/.exec(s);if(o){let a=parseInt(o[1]);return n.toUpperCase()+`

`+s+`

`+TV(e.getShaderSource(t),a)}else return s}function CV(e,t){let n=AV(t);return[`vec4 ${e}( vec4 value ) {`,`	return ${n[1]}( vec4( ${n[0]} * value.rgb, value.a ) );`,"}"].join(`
`)}var RV={[Jx]:"Linear",[Qx]:"Reinhard",[tv]:"Cineon",[ev]:"ACESFilmic",[iv]:"AgX",[rv]:"Neutral",[nv]:"Custom"};function PV(e,t){let n=RV[t];return n===void 0?(Ft("WebGLProgram: Unsupported toneMapping:",t),"vec3 "+e+"( vec3 color ) { return LinearToneMapping( color ); }"):"vec3 "+e+"( vec3 color ) { return "+n+"ToneMapping( color ); }"}var Up=new z;function IV(){ie.getLuminanceCoefficients(Up);let e=Up.x.toFixed(4),t=Up.y.toFixed(4),n=Up.z.toFixed(4);return["float luminance( const in vec3 rgb ) {",`	const vec3 weights = vec3( ${e}, ${t}, ${n} );`,"	return dot( weights, rgb );","}"].join(`
`)}function LV(e){return[e.extensionClipCullDistance?"#extension GL_ANGLE_clip_cull_distance : require":"",e.extensionMultiDraw?"#extension GL_ANGLE_multi_draw : require":""].filter(Mu).join(`
`)}function NV(e){let t=[];for(let n in e){let i=e[n];i!==!1&&t.push("#define "+n+" "+i)}return t.join(`
`)}function DV(e,t){let n={},i=e.getProgramParameter(t,e.ACTIVE_ATTRIBUTES);for(let r=0;r<i;r++){let s=e.getActiveAttrib(t,r),o=s.name,a=1;s.type===e.FLOAT_MAT2&&(a=2),s.type===e.FLOAT_MAT3&&(a=3),s.type===e.FLOAT_MAT4&&(a=4),n[o]={type:s.type,location:e.getAttribLocation(t,o),locationSize:a}}return n}function Mu(e){return e!==""}function EC(e,t){let n=t.numSpotLightShadows+t.numSpotLightMaps-t.numSpotLightShadowsWithMaps;return e.replace(/NUM_SUN_LIGHTS/g,t.numSunLights).replace(/NUM_DIR_LIGHTS/g,t.numDirLights).replace(/NUM_SPOT_LIGHTS/g,t.numSpotLights).replace(/NUM_SPOT_LIGHT_MAPS/g,t.numSpotLightMaps).replace(/NUM_SPOT_LIGHT_COORDS/g,n).replace(/NUM_RECT_AREA_LIGHTS/g,t.numRectAreaLights).replace(/NUM_POINT_LIGHTS/g,t.numPointLights).replace(/NUM_HEMI_LIGHTS/g,t.numHemiLights).replace(/NUM_SUN_LIGHT_SHADOWS/g,t.numSunLightShadows).replace(/NUM_DIR_LIGHT_SHADOWS/g,t.numDirLightShadows).replace(/NUM_SPOT_LIGHT_SHADOWS_WITH_MAPS/g,t.numSpotLightShadowsWithMaps).replace(/NUM_SPOT_LIGHT_SHADOWS/g,t.numSpotLightShadows).replace(/NUM_POINT_LIGHT_SHADOWS/g,t.numPointLightShadows).replace(/NUM_LIGHT_PROBE_GRIDS/g,t.numLightProbeGrids)}function TC(e,t){return e.replace(/NUM_CLIPPING_PLANES/g,t.numClippingPlanes).replace(/UNION_CLIPPING_PLANES/g,t.numClippingPlanes-t.numClipIntersection)}var OV=/^[ \t]*#include +<([\w\d./]+)>/gm;function Nv(e){return e.replace(OV,UV)}function UV(e,t){let n=Jt[t];if(n===void 0)throw new Error("THREE.WebGLProgram: Can not resolve #include <"+t+">");return Nv(n)}var FV=/#pragma unroll_loop_start\s+for\s*\(\s*int\s+i\s*=\s*(\d+)\s*;\s*i\s*<\s*(\d+)\s*;\s*i\s*\+\+\s*\)\s*{([\s\S]+?)}\s+#pragma unroll_loop_end/g;function AC(e){return e.replace(FV,kV)}function kV(e,t,n,i){let r="";for(let s=parseInt(t);s<parseInt(n);s++)r+=i.replace(/\[\s*i\s*\]/g,"[ "+s+" ]").replace(/UNROLLED_LOOP_INDEX/g,s);return r}function CC(e){let t=`precision ${e.precision} float;
	precision ${e.precision} int;
	precision ${e.precision} sampler2D;
	precision ${e.precision} samplerCube;
	precision ${e.precision} sampler3D;
	precision ${e.precision} sampler2DArray;
	precision ${e.precision} sampler2DShadow;
	precision ${e.precision} samplerCubeShadow;
	precision ${e.precision} sampler2DArrayShadow;
	precision ${e.precision} isampler2D;
	precision ${e.precision} isampler3D;
	precision ${e.precision} isamplerCube;
	precision ${e.precision} isampler2DArray;
	precision ${e.precision} usampler2D;
	precision ${e.precision} usampler3D;
	precision ${e.precision} usamplerCube;
	precision ${e.precision} usampler2DArray;
	`;return e.precision==="highp"?t+=`
#define HIGH_PRECISION`:e.precision==="mediump"?t+=`
#define MEDIUM_PRECISION`:e.precision==="lowp"&&(t+=`
#define LOW_PRECISION`),t}var BV={[cu]:"SHADOWMAP_TYPE_PCF",[sl]:"SHADOWMAP_TYPE_VSM"};function zV(e){return BV[e.shadowMapType]||"SHADOWMAP_TYPE_BASIC"}var VV={[Is]:"ENVMAP_MODE_REFRACTION"};function GV(e){return e.envMap===!1?"ENVMAP_MODE_REFLECTION":VV[e.envMapMode]||"ENVMAP_MODE_REFLECTION"}var HV={[Kx]:"ENVMAP_BLENDING_MULTIPLY",[Y3]:"ENVMAP_BLENDING_MIX",[j3]:"ENVMAP_BLENDING_ADD"};function WV(e){return e.envMap===!1?"ENVMAP_BLENDING_NONE":HV[e.combine]||"ENVMAP_BLENDING_NONE"}function $V(e,t,n,i){let r=e.getContext(),s=n.defines,o=n.vertexShader,a=n.fragmentShader,l=zV(n),c=n.envMapPMREM===!0?"ENVMAP_TYPE_PMREM":"ENVMAP_TYPE_CUBE",u=GV(n),h=WV(n),f=LV(n),d=NV(s),p=r.createProgram(),y,m,g=n.glslVersion?"#version "+n.glslVersion+`
`:"";n.isRawShaderMaterial?(y=["#define SHADER_TYPE "+n.shaderType,"#define SHADER_NAME "+n.shaderName,d].filter(Mu).join(`
`),y.length>0&&(y+=`
`),m=["#define SHADER_TYPE "+n.shaderType,"#define SHADER_NAME "+n.shaderName,d].filter(Mu).join(`
`),m.length>0&&(m+=`
`)):(y=[CC(n),"#define SHADER_TYPE "+n.shaderType,"#define SHADER_NAME "+n.shaderName,d,n.extensionClipCullDistance?"#define USE_CLIP_DISTANCE":"",n.batching?"#define USE_BATCHING":"",n.batchingColor?"#define USE_BATCHING_COLOR":"",n.instancing?"#define USE_INSTANCING":"",n.instancingColor?"#define USE_INSTANCING_COLOR":"",n.instancingMorph?"#define USE_INSTANCING_MORPH":"",n.useFog&&n.fog?"#define USE_FOG":"",n.useFog&&n.fogExp2?"#define FOG_EXP2":"",n.map?"#define USE_MAP":"",n.envMap?"#define USE_ENVMAP":"",n.envMap?"#define "+u:"",n.lightMap?"#define USE_LIGHTMAP":"",n.aoMap?"#define USE_AOMAP":"",n.bumpMap?"#define USE_BUMPMAP":"",n.normalMap?"#define USE_NORMALMAP":"",n.normalMapObjectSpace?"#define USE_NORMALMAP_OBJECTSPACE":"",n.normalMapTangentSpace?"#define USE_NORMALMAP_TANGENTSPACE":"",n.displacementMap?"#define USE_DISPLACEMENTMAP":"",n.emissiveMap?"#define USE_EMISSIVEMAP":"",n.anisotropy?"#define USE_ANISOTROPY":"",n.anisotropyMap?"#define USE_ANISOTROPYMAP":"",n.clearcoatMap?"#define USE_CLEARCOATMAP":"",n.clearcoatRoughnessMap?"#define USE_CLEARCOAT_ROUGHNESSMAP":"",n.clearcoatNormalMap?"#define USE_CLEARCOAT_NORMALMAP":"",n.diffuseRoughnessMap?"#define USE_DIFFUSE_ROUGHNESSMAP":"",n.iridescenceMap?"#define USE_IRIDESCENCEMAP":"",n.iridescenceThicknessMap?"#define USE_IRIDESCENCE_THICKNESSMAP":"",n.specularMap?"#define USE_SPECULARMAP":"",n.specularColorMap?"#define USE_SPECULAR_COLORMAP":"",n.specularIntensityMap?"#define USE_SPECULAR_INTENSITYMAP":"",n.roughnessMap?"#define USE_ROUGHNESSMAP":"",n.metalnessMap?"#define USE_METALNESSMAP":"",n.alphaMap?"#define USE_ALPHAMAP":"",n.alphaHash?"#define USE_ALPHAHASH":"",n.transmission?"#define USE_TRANSMISSION":"",n.transmissionMap?"#define USE_TRANSMISSIONMAP":"",n.thicknessMap?"#define USE_THICKNESSMAP":"",n.sheenColorMap?"#define USE_SHEEN_COLORMAP":"",n.sheenRoughnessMap?"#define USE_SHEEN_ROUGHNESSMAP":"",n.mapUv?"#define MAP_UV "+n.mapUv:"",n.alphaMapUv?"#define ALPHAMAP_UV "+n.alphaMapUv:"",n.lightMapUv?"#define LIGHTMAP_UV "+n.lightMapUv:"",n.aoMapUv?"#define AOMAP_UV "+n.aoMapUv:"",n.emissiveMapUv?"#define EMISSIVEMAP_UV "+n.emissiveMapUv:"",n.bumpMapUv?"#define BUMPMAP_UV "+n.bumpMapUv:"",n.normalMapUv?"#define NORMALMAP_UV "+n.normalMapUv:"",n.displacementMapUv?"#define DISPLACEMENTMAP_UV "+n.displacementMapUv:"",n.metalnessMapUv?"#define METALNESSMAP_UV "+n.metalnessMapUv:"",n.roughnessMapUv?"#define ROUGHNESSMAP_UV "+n.roughnessMapUv:"",n.anisotropyMapUv?"#define ANISOTROPYMAP_UV "+n.anisotropyMapUv:"",n.clearcoatMapUv?"#define CLEARCOATMAP_UV "+n.clearcoatMapUv:"",n.clearcoatNormalMapUv?"#define CLEARCOAT_NORMALMAP_UV "+n.clearcoatNormalMapUv:"",n.clearcoatRoughnessMapUv?"#define CLEARCOAT_ROUGHNESSMAP_UV "+n.clearcoatRoughnessMapUv:"",n.diffuseRoughnessMapUv?"#define DIFFUSE_ROUGHNESSMAP_UV "+n.diffuseRoughnessMapUv:"",n.iridescenceMapUv?"#define IRIDESCENCEMAP_UV "+n.iridescenceMapUv:"",n.iridescenceThicknessMapUv?"#define IRIDESCENCE_THICKNESSMAP_UV "+n.iridescenceThicknessMapUv:"",n.sheenColorMapUv?"#define SHEEN_COLORMAP_UV "+n.sheenColorMapUv:"",n.sheenRoughnessMapUv?"#define SHEEN_ROUGHNESSMAP_UV "+n.sheenRoughnessMapUv:"",n.specularMapUv?"#define SPECULARMAP_UV "+n.specularMapUv:"",n.specularColorMapUv?"#define SPECULAR_COLORMAP_UV "+n.specularColorMapUv:"",n.specularIntensityMapUv?"#define SPECULAR_INTENSITYMAP_UV "+n.specularIntensityMapUv:"",n.transmissionMapUv?"#define TRANSMISSIONMAP_UV "+n.transmissionMapUv:"",n.thicknessMapUv?"#define THICKNESSMAP_UV "+n.thicknessMapUv:"",n.vertexTangents&&n.flatShading===!1?"#define USE_TANGENT":"",n.vertexNormals?"#define HAS_NORMAL":"",n.vertexColors?"#define USE_COLOR":"",n.vertexAlphas?"#define USE_COLOR_ALPHA":"",n.vertexUv1s?"#define USE_UV1":"",n.vertexUv2s?"#define USE_UV2":"",n.vertexUv3s?"#define USE_UV3":"",n.pointsUvs?"#define USE_POINTS_UV":"",n.flatShading?"#define FLAT_SHADED":"",n.skinning?"#define USE_SKINNING":"",n.morphTargets?"#define USE_MORPHTARGETS":"",n.morphNormals&&n.flatShading===!1?"#define USE_MORPHNORMALS":"",n.morphColors?"#define USE_MORPHCOLORS":"",n.morphTargetsCount>0?"#define MORPHTARGETS_TEXTURE_STRIDE "+n.morphTextureStride:"",n.morphTargetsCount>0?"#define MORPHTARGETS_COUNT "+n.morphTargetsCount:"",n.doubleSided?"#define DOUBLE_SIDED":"",n.flipSided?"#define FLIP_SIDED":"",n.shadowMapEnabled?"#define USE_SHADOWMAP":"",n.shadowMapEnabled?"#define "+l:"",n.sizeAttenuation?"#define USE_SIZEATTENUATION":"",n.logarithmicDepthBuffer?"#define USE_LOGARITHMIC_DEPTH_BUFFER":"",n.reversedDepthBuffer?"#define USE_REVERSED_DEPTH_BUFFER":"","uniform mat4 modelMatrix;","uniform mat4 modelViewMatrix;","uniform mat4 projectionMatrix;","uniform mat4 viewMatrix;","uniform mat3 normalMatrix;","uniform vec3 cameraPosition;","uniform bool isOrthographic;","#ifdef USE_INSTANCING","	attribute mat4 instanceMatrix;","#endif","#ifdef USE_INSTANCING_COLOR","	attribute vec3 instanceColor;","#endif","#ifdef USE_INSTANCING_MORPH","	uniform sampler2D morphTexture;","#endif","attribute vec3 position;","attribute vec3 normal;","attribute vec2 uv;","#ifdef USE_UV1","	attribute vec2 uv1;","#endif","#ifdef USE_UV2","	attribute vec2 uv2;","#endif","#ifdef USE_UV3","	attribute vec2 uv3;","#endif","#ifdef USE_TANGENT","	attribute vec4 tangent;","#endif","#if defined( USE_COLOR_ALPHA )","	attribute vec4 color;","#elif defined( USE_COLOR )","	attribute vec3 color;","#endif","#ifdef USE_SKINNING","	attribute vec4 skinIndex;","	attribute vec4 skinWeight;","#endif",`
`].filter(Mu).join(`
`),m=[CC(n),"#define SHADER_TYPE "+n.shaderType,"#define SHADER_NAME "+n.shaderName,d,n.useFog&&n.fog?"#define USE_FOG":"",n.useFog&&n.fogExp2?"#define FOG_EXP2":"",n.alphaToCoverage?"#define ALPHA_TO_COVERAGE":"",n.map?"#define USE_MAP":"",n.matcap?"#define USE_MATCAP":"",n.envMap?"#define USE_ENVMAP":"",n.envMap?"#define "+c:"",n.envMap?"#define "+u:"",n.envMap?"#define "+h:"",n.envMapPMREM?"#define ENVMAP_MAX_LOD "+n.envMapMaxLod+".0":"",n.envMapPMREM?"#define ENVMAP_SIZE "+n.envMapSize+".0":"",n.lightMap?"#define USE_LIGHTMAP":"",n.aoMap?"#define USE_AOMAP":"",n.bumpMap?"#define USE_BUMPMAP":"",n.normalMap?"#define USE_NORMALMAP":"",n.normalMapObjectSpace?"#define USE_NORMALMAP_OBJECTSPACE":"",n.normalMapTangentSpace?"#define USE_NORMALMAP_TANGENTSPACE":"",n.packedNormalMap?"#define USE_PACKED_NORMALMAP":"",n.emissiveMap?"#define USE_EMISSIVEMAP":"",n.anisotropy?"#define USE_ANISOTROPY":"",n.anisotropyMap?"#define USE_ANISOTROPYMAP":"",n.clearcoat?"#define USE_CLEARCOAT":"",n.clearcoatMap?"#define USE_CLEARCOATMAP":"",n.clearcoatRoughnessMap?"#define USE_CLEARCOAT_ROUGHNESSMAP":"",n.clearcoatNormalMap?"#define USE_CLEARCOAT_NORMALMAP":"",n.diffuseRoughness?"#define USE_DIFFUSE_ROUGHNESS":"",n.diffuseRoughnessMap?"#define USE_DIFFUSE_ROUGHNESSMAP":"",n.dispersion?"#define USE_DISPERSION":"",n.retroreflection?"#define USE_RETROREFLECTION":"",n.iridescence?"#define USE_IRIDESCENCE":"",n.iridescenceMap?"#define USE_IRIDESCENCEMAP":"",n.iridescenceThicknessMap?"#define USE_IRIDESCENCE_THICKNESSMAP":"",n.specularMap?"#define USE_SPECULARMAP":"",n.specularColorMap?"#define USE_SPECULAR_COLORMAP":"",n.specularIntensityMap?"#define USE_SPECULAR_INTENSITYMAP":"",n.roughnessMap?"#define USE_ROUGHNESSMAP":"",n.metalnessMap?"#define USE_METALNESSMAP":"",n.alphaMap?"#define USE_ALPHAMAP":"",n.alphaTest?"#define USE_ALPHATEST":"",n.alphaHash?"#define USE_ALPHAHASH":"",n.sheen?"#define USE_SHEEN":"",n.sheenColorMap?"#define USE_SHEEN_COLORMAP":"",n.sheenRoughnessMap?"#define USE_SHEEN_ROUGHNESSMAP":"",n.transmission?"#define USE_TRANSMISSION":"",n.transmissionMap?"#define USE_TRANSMISSIONMAP":"",n.thicknessMap?"#define USE_THICKNESSMAP":"",n.vertexTangents&&n.flatShading===!1?"#define USE_TANGENT":"",n.vertexColors||n.instancingColor?"#define USE_COLOR":"",n.vertexAlphas||n.batchingColor?"#define USE_COLOR_ALPHA":"",n.vertexUv1s?"#define USE_UV1":"",n.vertexUv2s?"#define USE_UV2":"",n.vertexUv3s?"#define USE_UV3":"",n.pointsUvs?"#define USE_POINTS_UV":"",n.gradientMap?"#define USE_GRADIENTMAP":"",n.flatShading?"#define FLAT_SHADED":"",n.doubleSided?"#define DOUBLE_SIDED":"",n.flipSided?"#define FLIP_SIDED":"",n.shadowMapEnabled?"#define USE_SHADOWMAP":"",n.shadowMapEnabled?"#define "+l:"",n.premultipliedAlpha?"#define PREMULTIPLIED_ALPHA":"",n.decodeVideoTexture?"#define DECODE_VIDEO_TEXTURE":"",n.decodeVideoTextureEmissive?"#define DECODE_VIDEO_TEXTURE_EMISSIVE":"",n.logarithmicDepthBuffer?"#define USE_LOGARITHMIC_DEPTH_BUFFER":"",n.reversedDepthBuffer?"#define USE_REVERSED_DEPTH_BUFFER":"","uniform mat4 viewMatrix;","uniform vec3 cameraPosition;","uniform bool isOrthographic;",n.toneMapping!==pr?"#define TONE_MAPPING":"",n.toneMapping!==pr?Jt.tonemapping_pars_fragment:"",n.toneMapping!==pr?PV("toneMapping",n.toneMapping):"",n.dithering?"#define DITHERING":"",n.opaque?"#define OPAQUE":"",Jt.colorspace_pars_fragment,CV("linearToOutputTexel",n.outputColorSpace),IV(),n.useDepthPacking?"#define DEPTH_PACKING "+n.depthPacking:"",`
`].filter(Mu).join(`
`)),o=Nv(o),o=EC(o,n),o=TC(o,n),a=Nv(a),a=EC(a,n),a=TC(a,n),o=AC(o),a=AC(a),n.isRawShaderMaterial!==!0&&(g=`#version 300 es
`,y=[f,"#define attribute in","#define varying out","#define texture2D texture"].join(`
`)+`
`+y,m=["#define varying in",n.glslVersion===xv?"":"layout(location = 0) out highp vec4 pc_fragColor;",n.glslVersion===xv?"":"#define gl_FragColor pc_fragColor","#define gl_FragDepthEXT gl_FragDepth","#define texture2D texture","#define textureCube texture","#define texture2DProj textureProj","#define texture2DLodEXT textureLod","#define texture2DProjLodEXT textureProjLod","#define textureCubeLodEXT textureLod","#define texture2DGradEXT textureGrad","#define texture2DProjGradEXT textureProjGrad","#define textureCubeGradEXT textureGrad"].join(`
`)+`
`+m);let v=g+y+o,S=g+m+a,_=MC(r,r.VERTEX_SHADER,v),M=MC(r,r.FRAGMENT_SHADER,S);r.attachShader(p,_),r.attachShader(p,M),n.index0AttributeName!==void 0?r.bindAttribLocation(p,0,n.index0AttributeName):n.hasPositionAttribute===!0&&r.bindAttribLocation(p,0,"position"),r.linkProgram(p);function b(A){if(e.debug.checkShaderErrors){let C=r.getProgramInfoLog(p)||"",I=r.getShaderInfoLog(_)||"",N=r.getShaderInfoLog(M)||"",D=C.trim(),P=I.trim(),k=N.trim(),O=!0,W=!0;if(r.getProgramParameter(p,r.LINK_STATUS)===!1)if(O=!1,typeof e.debug.onShaderError=="function")e.debug.onShaderError(r,p,_,M);else{let F=SC(r,_,"vertex"),G=SC(r,M,"fragment");Bt("WebGLProgram: Shader Error "+r.getError()+" - VALIDATE_STATUS "+r.getProgramParameter(p,r.VALIDATE_STATUS)+`

Material Name: `+A.name+`
Material Type: `+A.type+`

Program Info Log: `+D+`
`+F+`
`+G)}else D!==""?Ft("WebGLProgram: Program Info Log:",D):(P===""||k==="")&&(W=!1);W&&(A.diagnostics={runnable:O,programLog:D,vertexShader:{log:P,prefix:y},fragmentShader:{log:k,prefix:m}})}r.deleteShader(_),r.deleteShader(M),x=new ll(r,p),w=DV(r,p)}let x;this.getUniforms=function(){return x===void 0&&b(this),x};let w;this.getAttributes=function(){return w===void 0&&b(this),w};let R=n.rendererExtensionParallelShaderCompile===!1;return this.isReady=function(){return R===!1&&(R=r.getProgramParameter(p,SV)),R},this.destroy=function(){i.releaseStatesOfProgram(this),r.deleteProgram(p),this.program=void 0},this.type=n.shaderType,this.name=n.shaderName,this.id=EV++,this.cacheKey=t,this.usedTimes=1,this.program=p,this.vertexShader=_,this.fragmentShader=M,this}var XV=0,Dv=class{constructor(){this.shaderCache=new Map,this.materialCache=new Map}update(t,n,i){let r=this._getShaderCacheForMaterial(t);return r.has(n)===!1&&(r.add(n),n.usedTimes++),r.has(i)===!1&&(r.add(i),i.usedTimes++),this}remove(t){let n=this.materialCache.get(t);for(let i of n)i.usedTimes--,i.usedTimes===0&&this.shaderCache.delete(i.code);return this.materialCache.delete(t),this}getVertexShaderStage(t){return this._getShaderStage(t.vertexShader)}getFragmentShaderStage(t){return this._getShaderStage(t.fragmentShader)}dispose(){this.shaderCache.clear(),this.materialCache.clear()}_getShaderCacheForMaterial(t){let n=this.materialCache,i=n.get(t);return i===void 0&&(i=new Set,n.set(t,i)),i}_getShaderStage(t){let n=this.shaderCache,i=n.get(t);return i===void 0&&(i=new Ov(t),n.set(t,i)),i}},Ov=class{constructor(t){this.id=XV++,this.code=t,this.usedTimes=0}};function qV(e){return e===Ls||e===gu||e===yu}function YV(e,t,n,i,r,s){let o=new Xc,a=new Dv,l=new Set,c=[],u=new Map,h=i.logarithmicDepthBuffer,f={MeshDepthMaterial:"depth",MeshDistanceMaterial:"distance",MeshNormalMaterial:"normal",MeshBasicMaterial:"basic",MeshLambertMaterial:"lambert",MeshPhongMaterial:"phong",MeshToonMaterial:"toon",MeshStandardMaterial:"physical",MeshPhysicalMaterial:"physical",MeshMatcapMaterial:"matcap",LineBasicMaterial:"basic",LineDashedMaterial:"dashed",PointsMaterial:"points",ShadowMaterial:"shadow",SpriteMaterial:"sprite"};function d(x){return l.add(x),x===0?"uv":`uv${x}`}function p(x,w,R,A,C,I){let N=A.fog,D=C.geometry,P=x.isMeshStandardMaterial||x.isMeshLambertMaterial||x.isMeshPhongMaterial?A.environment:null,k=x.isMeshStandardMaterial||x.isMeshLambertMaterial&&!x.envMap||x.isMeshPhongMaterial&&!x.envMap,O=t.get(x.envMap||P,k),W=f[x.type],F=i.precision;x.precision!==null&&(F=i.getMaxPrecision(x.precision),F!==x.precision&&Ft("WebGLProgram.getParameters:",x.precision,"not supported, using",F,"instead."));let G=D.morphAttributes.position||D.morphAttributes.normal||D.morphAttributes.color,J=G!==void 0?G.length:0,it=0;D.morphAttributes.position!==void 0&&(it=1),D.morphAttributes.normal!==void 0&&(it=2),D.morphAttributes.color!==void 0&&(it=3);let ct,$,lt,ht;if(W){let Et=Cn[W];ct=Et.vertexShader,$=Et.fragmentShader}else{ct=x.vertexShader,$=x.fragmentShader;let Et=a.getVertexShaderStage(x),Kt=a.getFragmentShaderStage(x);a.update(x,Et,Kt),lt=Et.id,ht=Kt.id}let st=e.getRenderTarget(),tt=e.state.buffers.depth.getReversed(),j=C.isInstancedMesh===!0,dt=C.isBatchedMesh===!0,ot=!!x.map,Y=!!x.matcap,Pt=!!O,gt=Pt&&O.isPMREMTexture===!0,Dt=!!x.aoMap,Nt=!!x.lightMap,Qt=!!x.bumpMap&&x.wireframe===!1,se=!!x.normalMap,je=!!x.displacementMap,xe=!!x.emissiveMap,gn=!!x.metalnessMap,yn=!!x.roughnessMap,Rn=x.anisotropy>0,V=x.clearcoat>0,Pn=x.diffuseRoughness>0,me=x.dispersion>0,ge=x.retroreflectivity>0,mt=x.iridescence>0,Te=x.sheen>0,Ot=x.transmission>0,Gt=Rn&&!!x.anisotropyMap,L=V&&!!x.clearcoatMap,E=V&&!!x.clearcoatNormalMap,H=V&&!!x.clearcoatRoughnessMap,at=Pn&&!!x.diffuseRoughnessMap,rt=mt&&!!x.iridescenceMap,yt=mt&&!!x.iridescenceThicknessMap,xt=Te&&!!x.sheenColorMap,et=Te&&!!x.sheenRoughnessMap,nt=!!x.specularMap,_t=!!x.specularColorMap,At=!!x.specularIntensityMap,U=Ot&&!!x.transmissionMap,Q=Ot&&!!x.thicknessMap,ut=!!x.gradientMap,pt=!!x.alphaMap,wt=x.alphaTest>0,St=!!x.alphaHash,kt=!!x.extensions,ft=pr;x.toneMapped&&(st===null||st.isXRRenderTarget===!0)&&(ft=e.toneMapping);let Zt=gt?O.isCompressedCubeTexture?O.image[0].mipmaps:O.mipmaps:null,Lt={shaderID:W,shaderType:x.type,shaderName:x.name,vertexShader:ct,fragmentShader:$,defines:x.defines,customVertexShaderID:lt,customFragmentShaderID:ht,isRawShaderMaterial:x.isRawShaderMaterial===!0,glslVersion:x.glslVersion,precision:F,batching:dt,batchingColor:dt&&C._colorsTexture!==null,instancing:j,instancingColor:j&&C.instanceColor!==null,instancingMorph:j&&C.morphTexture!==null,outputColorSpace:st===null?e.outputColorSpace:st.isXRRenderTarget===!0?st.texture.colorSpace:ie.workingColorSpace,alphaToCoverage:!!x.alphaToCoverage,map:ot,matcap:Y,envMap:Pt,envMapMode:Pt&&O.mapping,envMapPMREM:gt,envMapMaxLod:gt?Zt.length-1:null,envMapSize:gt?Zt[0].width:null,aoMap:Dt,lightMap:Nt,bumpMap:Qt,normalMap:se,displacementMap:je,emissiveMap:xe,normalMapObjectSpace:se&&x.normalMapType===J3,normalMapTangentSpace:se&&x.normalMapType===pv,packedNormalMap:se&&x.normalMapType===pv&&qV(x.normalMap.format),metalnessMap:gn,roughnessMap:yn,anisotropy:Rn,anisotropyMap:Gt,clearcoat:V,clearcoatMap:L,clearcoatNormalMap:E,clearcoatRoughnessMap:H,diffuseRoughness:Pn,diffuseRoughnessMap:at,dispersion:me,retroreflection:ge,iridescence:mt,iridescenceMap:rt,iridescenceThicknessMap:yt,sheen:Te,sheenColorMap:xt,sheenRoughnessMap:et,specularMap:nt,specularColorMap:_t,specularIntensityMap:At,transmission:Ot,transmissionMap:U,thicknessMap:Q,gradientMap:ut,opaque:x.transparent===!1&&x.blending===ol&&x.alphaToCoverage===!1,alphaMap:pt,alphaTest:wt,alphaHash:St,combine:x.combine,mapUv:ot&&d(x.map.channel),aoMapUv:Dt&&d(x.aoMap.channel),lightMapUv:Nt&&d(x.lightMap.channel),bumpMapUv:Qt&&d(x.bumpMap.channel),normalMapUv:se&&d(x.normalMap.channel),displacementMapUv:je&&d(x.displacementMap.channel),emissiveMapUv:xe&&d(x.emissiveMap.channel),metalnessMapUv:gn&&d(x.metalnessMap.channel),roughnessMapUv:yn&&d(x.roughnessMap.channel),anisotropyMapUv:Gt&&d(x.anisotropyMap.channel),clearcoatMapUv:L&&d(x.clearcoatMap.channel),clearcoatNormalMapUv:E&&d(x.clearcoatNormalMap.channel),clearcoatRoughnessMapUv:H&&d(x.clearcoatRoughnessMap.channel),diffuseRoughnessMapUv:at&&d(x.diffuseRoughnessMap.channel),iridescenceMapUv:rt&&d(x.iridescenceMap.channel),iridescenceThicknessMapUv:yt&&d(x.iridescenceThicknessMap.channel),sheenColorMapUv:xt&&d(x.sheenColorMap.channel),sheenRoughnessMapUv:et&&d(x.sheenRoughnessMap.channel),specularMapUv:nt&&d(x.specularMap.channel),specularColorMapUv:_t&&d(x.specularColorMap.channel),specularIntensityMapUv:At&&d(x.specularIntensityMap.channel),transmissionMapUv:U&&d(x.transmissionMap.channel),thicknessMapUv:Q&&d(x.thicknessMap.channel),alphaMapUv:pt&&d(x.alphaMap.channel),vertexTangents:!!D.attributes.tangent&&(se||Rn),vertexNormals:!!D.attributes.normal,vertexColors:x.vertexColors,vertexAlphas:x.vertexColors===!0&&!!D.attributes.color&&D.attributes.color.itemSize===4,pointsUvs:C.isPoints===!0&&!!D.attributes.uv&&(ot||pt),fog:!!N,useFog:x.fog===!0,fogExp2:!!N&&N.isFogExp2,flatShading:x.wireframe===!1&&(x.flatShading===!0||D.attributes.normal===void 0&&se===!1&&(x.isMeshLambertMaterial||x.isMeshPhongMaterial||x.isMeshStandardMaterial||x.isMeshPhysicalMaterial)),sizeAttenuation:x.sizeAttenuation===!0,logarithmicDepthBuffer:h,reversedDepthBuffer:tt,skinning:C.isSkinnedMesh===!0,hasPositionAttribute:D.attributes.position!==void 0,morphTargets:D.morphAttributes.position!==void 0,morphNormals:D.morphAttributes.normal!==void 0,morphColors:D.morphAttributes.color!==void 0,morphTargetsCount:J,morphTextureStride:it,numSunLights:w.sun.length,numDirLights:w.directional.length,numPointLights:w.point.length,numSpotLights:w.spot.length,numSpotLightMaps:w.spotLightMap.length,numRectAreaLights:w.rectArea.length,numHemiLights:w.hemi.length,numSunLightShadows:w.sunShadowMap.length,numDirLightShadows:w.directionalShadowMap.length,numPointLightShadows:w.pointShadowMap.length,numSpotLightShadows:w.spotShadowMap.length,numSpotLightShadowsWithMaps:w.numSpotLightShadowsWithMaps,numLightProbeGrids:I.filter(Et=>Et.texture!==null).length,numClippingPlanes:s.numPlanes,numClipIntersection:s.numIntersection,dithering:x.dithering,shadowMapEnabled:e.shadowMap.enabled&&R.length>0,shadowMapType:e.shadowMap.type,toneMapping:ft,decodeVideoTexture:ot&&x.map.isVideoTexture===!0&&ie.getTransfer(x.map.colorSpace)===he,decodeVideoTextureEmissive:xe&&x.emissiveMap.isVideoTexture===!0&&ie.getTransfer(x.emissiveMap.colorSpace)===he,premultipliedAlpha:x.premultipliedAlpha,doubleSided:x.side===dr,flipSided:x.side===An,useDepthPacking:x.depthPacking>=0,depthPacking:x.depthPacking||0,index0AttributeName:x.index0AttributeName,extensionClipCullDistance:kt&&x.extensions.clipCullDistance===!0&&n.has("WEBGL_clip_cull_distance"),extensionMultiDraw:(kt&&x.extensions.multiDraw===!0||dt)&&n.has("WEBGL_multi_draw"),rendererExtensionParallelShaderCompile:n.has("KHR_parallel_shader_compile"),customProgramCacheKey:x.customProgramCacheKey()};return Lt.vertexUv1s=l.has(1),Lt.vertexUv2s=l.has(2),Lt.vertexUv3s=l.has(3),l.clear(),Lt}function y(x){let w=[];if(x.shaderID?w.push(x.shaderID):(w.push(x.customVertexShaderID),w.push(x.customFragmentShaderID)),x.defines!==void 0)for(let R in x.defines)w.push(R),w.push(x.defines[R]);return x.isRawShaderMaterial===!1&&(m(w,x),g(w,x)),w.push(x.customProgramCacheKey),w.join()}function m(x,w){x.push(w.precision),x.push(w.outputColorSpace),x.push(w.envMapMode),x.push(w.envMapPMREM),x.push(w.envMapMaxLod),x.push(w.envMapSize),x.push(w.mapUv),x.push(w.alphaMapUv),x.push(w.lightMapUv),x.push(w.aoMapUv),x.push(w.bumpMapUv),x.push(w.normalMapUv),x.push(w.displacementMapUv),x.push(w.emissiveMapUv),x.push(w.metalnessMapUv),x.push(w.roughnessMapUv),x.push(w.anisotropyMapUv),x.push(w.clearcoatMapUv),x.push(w.clearcoatNormalMapUv),x.push(w.clearcoatRoughnessMapUv),x.push(w.diffuseRoughnessMapUv),x.push(w.iridescenceMapUv),x.push(w.iridescenceThicknessMapUv),x.push(w.sheenColorMapUv),x.push(w.sheenRoughnessMapUv),x.push(w.specularMapUv),x.push(w.specularColorMapUv),x.push(w.specularIntensityMapUv),x.push(w.transmissionMapUv),x.push(w.thicknessMapUv),x.push(w.combine),x.push(w.fogExp2),x.push(w.sizeAttenuation),x.push(w.morphTargetsCount),x.push(w.numSunLights),x.push(w.numDirLights),x.push(w.numPointLights),x.push(w.numSpotLights),x.push(w.numSpotLightMaps),x.push(w.numHemiLights),x.push(w.numRectAreaLights),x.push(w.numSunLightShadows),x.push(w.numDirLightShadows),x.push(w.numPointLightShadows),x.push(w.numSpotLightShadows),x.push(w.numSpotLightShadowsWithMaps),x.push(w.numLightProbeGrids),x.push(w.shadowMapType),x.push(w.toneMapping),x.push(w.numClippingPlanes),x.push(w.numClipIntersection),x.push(w.depthPacking)}function g(x,w){o.disableAll(),w.instancing&&o.enable(0),w.instancingColor&&o.enable(1),w.instancingMorph&&o.enable(2),w.matcap&&o.enable(3),w.envMap&&o.enable(4),w.normalMapObjectSpace&&o.enable(5),w.normalMapTangentSpace&&o.enable(6),w.clearcoat&&o.enable(7),w.iridescence&&o.enable(8),w.alphaTest&&o.enable(9),w.vertexColors&&o.enable(10),w.vertexAlphas&&o.enable(11),w.vertexUv1s&&o.enable(12),w.vertexUv2s&&o.enable(13),w.vertexUv3s&&o.enable(14),w.vertexTangents&&o.enable(15),w.anisotropy&&o.enable(16),w.alphaHash&&o.enable(17),w.batching&&o.enable(18),w.dispersion&&o.enable(19),w.retroreflection&&o.enable(24),w.diffuseRoughness&&o.enable(25),w.batchingColor&&o.enable(20),w.gradientMap&&o.enable(21),w.packedNormalMap&&o.enable(22),w.vertexNormals&&o.enable(23),x.push(o.mask),o.disableAll(),w.fog&&o.enable(0),w.useFog&&o.enable(1),w.flatShading&&o.enable(2),w.logarithmicDepthBuffer&&o.enable(3),w.reversedDepthBuffer&&o.enable(4),w.skinning&&o.enable(5),w.morphTargets&&o.enable(6),w.morphNormals&&o.enable(7),w.morphColors&&o.enable(8),w.premultipliedAlpha&&o.enable(9),w.shadowMapEnabled&&o.enable(10),w.doubleSided&&o.enable(11),w.flipSided&&o.enable(12),w.useDepthPacking&&o.enable(13),w.dithering&&o.enable(14),w.transmission&&o.enable(15),w.sheen&&o.enable(16),w.opaque&&o.enable(17),w.pointsUvs&&o.enable(18),w.decodeVideoTexture&&o.enable(19),w.decodeVideoTextureEmissive&&o.enable(20),w.alphaToCoverage&&o.enable(21),w.numLightProbeGrids>0&&o.enable(22),w.hasPositionAttribute&&o.enable(23),x.push(o.mask)}function v(x){let w=f[x.type],R;if(w){let A=Cn[w];R=vu.clone(A.uniforms)}else R=x.uniforms;return R}function S(x,w){let R=u.get(w);return R!==void 0?++R.usedTimes:(R=new $V(e,w,x,r),c.push(R),u.set(w,R)),R}function _(x){if(--x.usedTimes===0){let w=c.indexOf(x);c[w]=c[c.length-1],c.pop(),u.delete(x.cacheKey),x.destroy()}}function M(x){a.remove(x)}function b(){a.dispose()}return{getParameters:p,getProgramCacheKey:y,getUniforms:v,acquireProgram:S,releaseProgram:_,releaseShaderCache:M,programs:c,dispose:b}}function jV(){let e=new WeakMap;function t(o){return e.has(o)}function n(o){let a=e.get(o);return a===void 0&&(a={},e.set(o,a)),a}function i(o){e.delete(o)}function r(o,a,l){e.get(o)[a]=l}function s(){e=new WeakMap}return{has:t,get:n,remove:i,update:r,dispose:s}}function ZV(e,t){return e.groupOrder!==t.groupOrder?e.groupOrder-t.groupOrder:e.renderOrder!==t.renderOrder?e.renderOrder-t.renderOrder:e.material.id!==t.material.id?e.material.id-t.material.id:e.materialVariant!==t.materialVariant?e.materialVariant-t.materialVariant:e.z!==t.z?e.z-t.z:e.id-t.id}function RC(e,t){return e.groupOrder!==t.groupOrder?e.groupOrder-t.groupOrder:e.renderOrder!==t.renderOrder?e.renderOrder-t.renderOrder:e.z!==t.z?t.z-e.z:e.id-t.id}function PC(){let e=[],t=0,n=[],i=[],r=[];function s(){t=0,n.length=0,i.length=0,r.length=0}function o(f){let d=0;return f.isInstancedMesh&&(d+=2),f.isSkinnedMesh&&(d+=1),d}function a(f,d,p,y,m,g){let v=e[t];return v===void 0?(v={id:f.id,object:f,geometry:d,material:p,materialVariant:o(f),groupOrder:y,renderOrder:f.renderOrder,z:m,group:g},e[t]=v):(v.id=f.id,v.object=f,v.geometry=d,v.material=p,v.materialVariant=o(f),v.groupOrder=y,v.renderOrder=f.renderOrder,v.z=m,v.group=g),t++,v}function l(f,d,p,y,m,g,v){v.reversedDepth===!0&&(m=-m);let S=a(f,d,p,y,m,g);p.transmission>0?i.push(S):p.transparent===!0?r.push(S):n.push(S)}function c(f,d,p,y,m,g){let v=a(f,d,p,y,m,g);p.transmission>0?i.unshift(v):p.transparent===!0?r.unshift(v):n.unshift(v)}function u(f,d){n.length>1&&n.sort(f||ZV),i.length>1&&i.sort(d||RC),r.length>1&&r.sort(d||RC)}function h(){for(let f=t,d=e.length;f<d;f++){let p=e[f];if(p.id===null)break;p.id=null,p.object=null,p.geometry=null,p.material=null,p.group=null}}return{opaque:n,transmissive:i,transparent:r,init:s,push:l,unshift:c,finish:h,sort:u}}function KV(){let e=new WeakMap;function t(i,r){let s=e.get(i),o;return s===void 0?(o=new PC,e.set(i,[o])):r>=s.length?(o=new PC,s.push(o)):o=s[r],o}function n(){e=new WeakMap}return{get:t,dispose:n}}function JV(){let e={};return{get:function(t){if(e[t.id]!==void 0)return e[t.id];let n;switch(t.type){case"SunLight":case"DirectionalLight":n={direction:new z,color:new jt};break;case"SpotLight":n={position:new z,direction:new z,color:new jt,distance:0,coneCos:0,penumbraCos:0,decay:0};break;case"PointLight":n={position:new z,color:new jt,distance:0,decay:0};break;case"HemisphereLight":n={direction:new z,skyColor:new jt,groundColor:new jt};break;case"RectAreaLight":n={color:new jt,position:new z,halfWidth:new z,halfHeight:new z};break}return e[t.id]=n,n}}}function QV(){let e={};return{get:function(t){if(e[t.id]!==void 0)return e[t.id];let n;switch(t.type){case"SunLight":case"DirectionalLight":n={shadowIntensity:1,shadowBias:0,shadowNormalBias:0,shadowRadius:1,shadowMapSize:new zt};break;case"SpotLight":n={shadowIntensity:1,shadowBias:0,shadowNormalBias:0,shadowRadius:1,shadowMapSize:new zt};break;case"PointLight":n={shadowIntensity:1,shadowBias:0,shadowNormalBias:0,shadowRadius:1,shadowMapSize:new zt,shadowCameraNear:1,shadowCameraFar:1e3};break}return e[t.id]=n,n}}}var tG=0;function eG(e,t){return(t.castShadow?2:0)-(e.castShadow?2:0)+(t.map?1:0)-(e.map?1:0)}function nG(e){let t=new JV,n=QV(),i={version:0,hash:{sunLength:-1,directionalLength:-1,pointLength:-1,spotLength:-1,rectAreaLength:-1,hemiLength:-1,numSunShadows:-1,numDirectionalShadows:-1,numPointShadows:-1,numSpotShadows:-1,numSpotMaps:-1},ambient:[0,0,0],sun:[],sunShadow:[],sunShadowMap:[],sunShadowMatrix:[],sunShadowCascade:[],directional:[],directionalShadow:[],directionalShadowMap:[],directionalShadowMatrix:[],spot:[],spotLightMap:[],spotShadow:[],spotShadowMap:[],spotLightMatrix:[],rectArea:[],rectAreaLTC1:null,rectAreaLTC2:null,point:[],pointShadow:[],pointShadowMap:[],pointShadowMatrix:[],hemi:[],numSpotLightShadowsWithMaps:0},r=new z,s=new _e,o=new _e;function a(c){let u=0,h=0,f=0,d=0,p=0,y=0,m=0,g=0,v=0,S=0,_=0,M=0,b=0,x=0,w=0,R=0;c.sort(eG);for(let C=0,I=c.length;C<I;C++){let N=c[C],D=N.color,P=N.intensity,k=N.distance,O=null;if(N.shadow&&N.shadow.map&&(N.shadow.map.texture.format===Ls?O=N.shadow.map.texture:O=N.shadow.map.depthTexture||N.shadow.map.texture),N.isAmbientLight)u+=D.r*P,h+=D.g*P,f+=D.b*P;else if(N.isSunLight){let W=t.get(N);if(W.color.copy(N.color).multiplyScalar(N.intensity),N.castShadow){let F=N.shadow,G=n.get(N);G.shadowIntensity=F.intensity,G.shadowBias=F.bias,G.shadowNormalBias=F.normalBias,G.shadowRadius=F.radius,G.shadowMapSize.copy(F.mapSize).multiply(F.getFrameExtents()),i.sunShadow[p]=G,i.sunShadowMap[p]=O;let J=F.getViewportCount();for(let it=0;it<J;it++)i.sunShadowMatrix[y+it]=F.getMatrix(it),i.sunShadowCascade[y+it]=F._cascadeData[it];y+=J,p++}i.sun[d]=W,d++}else if(N.isDirectionalLight){let W=t.get(N);if(W.color.copy(N.color).multiplyScalar(N.intensity),N.castShadow){let F=N.shadow,G=n.get(N);G.shadowIntensity=F.intensity,G.shadowBias=F.bias,G.shadowNormalBias=F.normalBias,G.shadowRadius=F.radius,G.shadowMapSize=F.mapSize,i.directionalShadow[m]=G,i.directionalShadowMap[m]=O,i.directionalShadowMatrix[m]=N.shadow.matrix,M++}i.directional[m]=W,m++}else if(N.isSpotLight){let W=t.get(N);W.position.setFromMatrixPosition(N.matrixWorld),W.color.copy(D).multiplyScalar(P),W.distance=k,W.coneCos=Math.cos(N.angle),W.penumbraCos=Math.cos(N.angle*(1-N.penumbra)),W.decay=N.decay,i.spot[v]=W;let F=N.shadow;if(N.map&&(i.spotLightMap[w]=N.map,w++,F.updateMatrices(N),N.castShadow&&R++),i.spotLightMatrix[v]=F.matrix,N.castShadow){let G=n.get(N);G.shadowIntensity=F.intensity,G.shadowBias=F.bias,G.shadowNormalBias=F.normalBias,G.shadowRadius=F.radius,G.shadowMapSize=F.mapSize,i.spotShadow[v]=G,i.spotShadowMap[v]=O,x++}v++}else if(N.isRectAreaLight){let W=t.get(N);W.color.copy(D).multiplyScalar(P),W.halfWidth.set(N.width*.5,0,0),W.halfHeight.set(0,N.height*.5,0),i.rectArea[S]=W,S++}else if(N.isPointLight){let W=t.get(N);if(W.color.copy(N.color).multiplyScalar(N.intensity),W.distance=N.distance,W.decay=N.decay,N.castShadow){let F=N.shadow,G=n.get(N);G.shadowIntensity=F.intensity,G.shadowBias=F.bias,G.shadowNormalBias=F.normalBias,G.shadowRadius=F.radius,G.shadowMapSize=F.mapSize,G.shadowCameraNear=F.camera.near,G.shadowCameraFar=F.camera.far,i.pointShadow[g]=G,i.pointShadowMap[g]=O,i.pointShadowMatrix[g]=N.shadow.matrix,b++}i.point[g]=W,g++}else if(N.isHemisphereLight){let W=t.get(N);W.skyColor.copy(N.color).multiplyScalar(P),W.groundColor.copy(N.groundColor).multiplyScalar(P),i.hemi[_]=W,_++}}S>0&&(e.has("OES_texture_float_linear")===!0?(i.rectAreaLTC1=Mt.LTC_FLOAT_1,i.rectAreaLTC2=Mt.LTC_FLOAT_2):(i.rectAreaLTC1=Mt.LTC_HALF_1,i.rectAreaLTC2=Mt.LTC_HALF_2)),i.ambient[0]=u,i.ambient[1]=h,i.ambient[2]=f;let A=i.hash;(A.sunLength!==d||A.directionalLength!==m||A.pointLength!==g||A.spotLength!==v||A.rectAreaLength!==S||A.hemiLength!==_||A.numSunShadows!==p||A.numDirectionalShadows!==M||A.numPointShadows!==b||A.numSpotShadows!==x||A.numSpotMaps!==w)&&(i.sun.length=d,i.directional.length=m,i.spot.length=v,i.rectArea.length=S,i.point.length=g,i.hemi.length=_,i.sunShadow.length=p,i.sunShadowMap.length=p,i.sunShadowMatrix.length=y,i.sunShadowCascade.length=y,i.directionalShadow.length=M,i.directionalShadowMap.length=M,i.directionalShadowMatrix.length=M,i.pointShadow.length=b,i.pointShadowMap.length=b,i.pointShadowMatrix.length=b,i.spotShadow.length=x,i.spotShadowMap.length=x,i.spotLightMatrix.length=x+w-R,i.spotLightMap.length=w,i.numSpotLightShadowsWithMaps=R,A.sunLength=d,A.directionalLength=m,A.pointLength=g,A.spotLength=v,A.rectAreaLength=S,A.hemiLength=_,A.numSunShadows=p,A.numDirectionalShadows=M,A.numPointShadows=b,A.numSpotShadows=x,A.numSpotMaps=w,i.version=tG++)}function l(c,u){let h=0,f=0,d=0,p=0,y=0,m=0,g=u.matrixWorldInverse;for(let v=0,S=c.length;v<S;v++){let _=c[v];if(_.isSunLight){let M=i.sun[h];M.direction.setFromMatrixPosition(_.matrixWorld),M.direction.transformDirection(g),h++}else if(_.isDirectionalLight){let M=i.directional[f];M.direction.setFromMatrixPosition(_.matrixWorld),r.setFromMatrixPosition(_.target.matrixWorld),M.direction.sub(r),M.direction.transformDirection(g),f++}else if(_.isSpotLight){let M=i.spot[p];M.position.setFromMatrixPosition(_.matrixWorld),M.position.applyMatrix4(g),M.direction.setFromMatrixPosition(_.matrixWorld),r.setFromMatrixPosition(_.target.matrixWorld),M.direction.sub(r),M.direction.transformDirection(g),p++}else if(_.isRectAreaLight){let M=i.rectArea[y];M.position.setFromMatrixPosition(_.matrixWorld),M.position.applyMatrix4(g),o.identity(),s.copy(_.matrixWorld),s.premultiply(g),o.extractRotation(s),M.halfWidth.set(_.width*.5,0,0),M.halfHeight.set(0,_.height*.5,0),M.halfWidth.applyMatrix4(o),M.halfHeight.applyMatrix4(o),y++}else if(_.isPointLight){let M=i.point[d];M.position.setFromMatrixPosition(_.matrixWorld),M.position.applyMatrix4(g),d++}else if(_.isHemisphereLight){let M=i.hemi[m];M.direction.setFromMatrixPosition(_.matrixWorld),M.direction.transformDirection(g),m++}}}return{setup:a,setupView:l,state:i}}function IC(e){let t=new nG(e),n=[],i=[],r=[];function s(h){u.camera=h,n.length=0,i.length=0,r.length=0}function o(h){h.isLightProbeGrid?r.push(h):n.push(h)}function a(h){i.push(h)}function l(){t.setup(n),r.sort((h,f)=>h.priority-f.priority||h.id-f.id)}function c(h){t.setupView(n,h)}let u={lightsArray:n,shadowsArray:i,lightProbeGridArray:r,camera:null,lights:t,transmissionRenderTarget:{},textureUnits:0};return{init:s,state:u,setupLights:l,setupLightsView:c,pushLight:o,pushShadow:a}}function iG(e){let t=new WeakMap;function n(r,s=0){let o=t.get(r),a;return o===void 0?(a=new IC(e),t.set(r,[a])):s>=o.length?(a=new IC(e),o.push(a)):a=o[s],a}function i(){t=new WeakMap}return{get:n,dispose:i}}var rG=`void main() {
	gl_Position = vec4( position, 1.0 );
}`,sG=`uniform sampler2D shadow_pass;
uniform vec2 resolution;
uniform float radius;
void main() {
	const float samples = float( VSM_SAMPLES );
	float mean = 0.0;
	float squared_mean = 0.0;
	float uvStride = samples <= 1.0 ? 0.0 : 2.0 / ( samples - 1.0 );
	float uvStart = samples <= 1.0 ? 0.0 : - 1.0;
	for ( float i = 0.0; i < samples; i ++ ) {
		float uvOffset = uvStart + i * uvStride;
		#ifdef HORIZONTAL_PASS
			vec2 distribution = textureLod( shadow_pass, ( gl_FragCoord.xy + vec2( uvOffset, 0.0 ) * radius ) / resolution, 0.0 ).rg;
			mean += distribution.x;
			squared_mean += distribution.y * distribution.y + distribution.x * distribution.x;
		#else
			float depth = textureLod( shadow_pass, ( gl_FragCoord.xy + vec2( 0.0, uvOffset ) * radius ) / resolution, 0.0 ).r;
			mean += depth;
			squared_mean += depth * depth;
		#endif
	}
	mean = mean / samples;
	squared_mean = squared_mean / samples;
	float std_dev = sqrt( max( 0.0, squared_mean - mean * mean ) );
	gl_FragColor = vec4( mean, std_dev, 0.0, 1.0 );
}`,oG=[new z(1,0,0),new z(-1,0,0),new z(0,1,0),new z(0,-1,0),new z(0,0,1),new z(0,0,-1)],aG=[new z(0,-1,0),new z(0,-1,0),new z(0,0,1),new z(0,0,-1),new z(0,-1,0),new z(0,-1,0)],LC=new _e,bu=new z,Cv=new z;function lG(e,t,n){let i=new Ao,r=new zt,s=new zt,o=new ce,a=new Fd,l=new kd,c={},u=n.maxTextureSize,h={[Ps]:An,[An]:Ps,[dr]:dr},f=new pn({defines:{VSM_SAMPLES:8},uniforms:{shadow_pass:{value:null},resolution:{value:new zt},radius:{value:4}},vertexShader:rG,fragmentShader:sG}),d=f.clone();d.defines.HORIZONTAL_PASS=1;let p=new Qe;p.setAttribute("position",new Fi(new Float32Array([-1,-1,.5,3,-1,.5,-1,3,.5]),3));let y=new dn(p,f),m=this;this.enabled=!1,this.autoUpdate=!0,this.needsUpdate=!1,this.type=cu;let g=this.type;this.render=function(b,x,w){if(m.enabled===!1||m.autoUpdate===!1&&m.needsUpdate===!1||b.length===0)return;this.type===R3&&(Ft("WebGLShadowMap: PCFSoftShadowMap has been removed. Using PCFShadowMap instead."),this.type=cu);let R=e.getRenderTarget(),A=e.getActiveCubeFace(),C=e.getActiveMipmapLevel(),I=e.state;I.setBlending(Co),I.buffers.depth.getReversed()===!0?I.buffers.color.setClear(0,0,0,0):I.buffers.color.setClear(1,1,1,1),I.buffers.depth.setTest(!0),I.setScissorTest(!1);let N=g!==this.type;N&&x.traverse(function(D){D.material&&(Array.isArray(D.material)?D.material.forEach(P=>P.needsUpdate=!0):D.material.needsUpdate=!0)});for(let D=0,P=b.length;D<P;D++){let k=b[D],O=k.shadow;if(O===void 0){Ft("WebGLShadowMap:",k,"has no shadow.");continue}if(O.autoUpdate===!1&&O.needsUpdate===!1)continue;r.copy(O.mapSize);let W=O.getFrameExtents();r.multiply(W),s.copy(O.mapSize),(r.x>u||r.y>u)&&(r.x>u&&(s.x=Math.floor(u/W.x),r.x=s.x*W.x,O.mapSize.x=s.x),r.y>u&&(s.y=Math.floor(u/W.y),r.y=s.y*W.y,O.mapSize.y=s.y));let F=e.state.buffers.depth.getReversed();if(O.camera._reversedDepth=F,O.map===null||N===!0){if(O.map!==null&&(O.map.depthTexture!==null&&(O.map.depthTexture.dispose(),O.map.depthTexture=null),O.map.dispose()),this.type===sl){if(k.isPointLight){Ft("WebGLShadowMap: VSM shadow maps are not supported for PointLights. Use PCF or BasicShadowMap instead.");continue}O.map=new ti(r.x,r.y,{format:Ls,type:Vi,minFilter:En,magFilter:En,generateMipmaps:!1}),O.map.texture.name=k.name+".shadowMap",O.map.depthTexture=new Yr(r.x,r.y,vi),O.map.depthTexture.name=k.name+".shadowMapDepth",O.map.depthTexture.format=hr,O.map.depthTexture.compareFunction=null,O.map.depthTexture.minFilter=Ee,O.map.depthTexture.magFilter=Ee}else k.isPointLight?(O.map=new wu(r.x),O.map.depthTexture=new tu(r.x,zi)):(O.map=new ti(r.x,r.y),O.map.depthTexture=new Yr(r.x,r.y,zi)),O.map.depthTexture.name=k.name+".shadowMap",O.map.depthTexture.format=hr,this.type===cu?(O.map.depthTexture.compareFunction=F?gv:mv,O.map.depthTexture.minFilter=En,O.map.depthTexture.magFilter=En):(O.map.depthTexture.compareFunction=null,O.map.depthTexture.minFilter=Ee,O.map.depthTexture.magFilter=Ee);O.camera.updateProjectionMatrix()}O.map.isWebGLCubeRenderTarget!==!0&&(O.map.width!==r.x||O.map.height!==r.y)&&O.map.setSize(r.x,r.y);let G=O.map.isWebGLCubeRenderTarget?6:O.getViewportCount();k.isPointLight!==!0&&O.updateMatrices(k,w);let J=(O.camera.layers.mask&4294967294)!==0?O.camera.layers:w.layers;for(let it=0;it<G;it++){let ct=O.getCamera(it);if(k.isPointLight){let $=O.camera,lt=O.matrix,ht=k.distance||$.far;ht!==$.far&&($.far=ht,$.updateProjectionMatrix()),bu.setFromMatrixPosition(k.matrixWorld),$.position.copy(bu),Cv.copy($.position),Cv.add(oG[it]),$.up.copy(aG[it]),$.lookAt(Cv),$.updateMatrixWorld(),lt.makeTranslation(-bu.x,-bu.y,-bu.z),LC.multiplyMatrices($.projectionMatrix,$.matrixWorldInverse),O._frustum.setFromProjectionMatrix(LC,$.coordinateSystem,$.reversedDepth)}if(O.map.isWebGLCubeRenderTarget)e.setRenderTarget(O.map,it),e.clear();else{it===0&&(e.setRenderTarget(O.map),e.clear());let $=O.getViewport(it);o.set(s.x*$.x,s.y*$.y,s.x*$.z,s.y*$.w),I.viewport(o)}i=O.getFrustum(it),_(x,w,ct,k,J,this.type)}O.isPointLightShadow!==!0&&this.type===sl&&v(O,w),O.needsUpdate=!1}g=this.type,m.needsUpdate=!1,e.setRenderTarget(R,A,C)};function v(b,x){let w=t.update(y);f.defines.VSM_SAMPLES!==b.blurSamples&&(f.defines.VSM_SAMPLES=b.blurSamples,d.defines.VSM_SAMPLES=b.blurSamples,f.needsUpdate=!0,d.needsUpdate=!0),b.mapPass===null?b.mapPass=new ti(r.x,r.y,{format:Ls,type:Vi}):(b.mapPass.width!==b.map.width||b.mapPass.height!==b.map.height)&&b.mapPass.setSize(b.map.width,b.map.height),f.uniforms.shadow_pass.value=b.map.depthTexture,f.uniforms.resolution.value.set(b.map.width,b.map.height),f.uniforms.radius.value=b.radius,e.setRenderTarget(b.mapPass),e.clear(),e.renderBufferDirect(x,null,w,f,y,null),d.uniforms.shadow_pass.value=b.mapPass.texture,d.uniforms.resolution.value.set(b.map.width,b.map.height),d.uniforms.radius.value=b.radius,e.setRenderTarget(b.map),e.clear(),e.renderBufferDirect(x,null,w,d,y,null)}function S(b,x,w,R){let A=null,C=w.isPointLight===!0?b.customDistanceMaterial:b.customDepthMaterial;if(C!==void 0)A=C;else if(A=w.isPointLight===!0?l:a,e.localClippingEnabled&&x.clipShadows===!0&&Array.isArray(x.clippingPlanes)&&x.clippingPlanes.length!==0||x.displacementMap&&x.displacementScale!==0||x.alphaMap&&x.alphaTest>0||x.map&&x.alphaTest>0||x.alphaToCoverage===!0){let I=A.uuid,N=x.uuid,D=c[I];D===void 0&&(D={},c[I]=D);let P=D[N];P===void 0&&(P=A.clone(),D[N]=P,x.addEventListener("dispose",M)),A=P}if(A.visible=x.visible,A.wireframe=x.wireframe,R===sl?A.side=x.shadowSide!==null?x.shadowSide:x.side:A.side=x.shadowSide!==null?x.shadowSide:h[x.side],A.alphaMap=x.alphaMap,A.alphaTest=x.alphaToCoverage===!0?.5:x.alphaTest,A.map=x.map,A.clipShadows=x.clipShadows,A.clippingPlanes=x.clippingPlanes,A.clipIntersection=x.clipIntersection,A.displacementMap=x.displacementMap,A.displacementScale=x.displacementScale,A.displacementBias=x.displacementBias,A.wireframeLinewidth=x.wireframeLinewidth,A.linewidth=x.linewidth,w.isPointLight===!0&&A.isMeshDistanceMaterial===!0){let I=e.properties.get(A);I.light=w}return A}function _(b,x,w,R,A,C){if(b.visible===!1)return;if(b.layers.test(A)&&(b.isMesh||b.isLine||b.isPoints)&&(b.castShadow||b.receiveShadow&&C===sl)&&(!b.frustumCulled||b.intersectsFrustum(i))){b.modelViewMatrix.multiplyMatrices(w.matrixWorldInverse,b.matrixWorld);let D=t.update(b),P=b.material;if(Array.isArray(P)){let k=D.groups;for(let O=0,W=k.length;O<W;O++){let F=k[O],G=P[F.materialIndex];if(G&&G.visible){let J=S(b,G,R,C);b.onBeforeShadow(e,b,x,w,D,J,F),e.renderBufferDirect(w,null,D,J,b,F),b.onAfterShadow(e,b,x,w,D,J,F)}}}else if(P.visible){let k=S(b,P,R,C);b.onBeforeShadow(e,b,x,w,D,k,null),e.renderBufferDirect(w,null,D,k,b,null),b.onAfterShadow(e,b,x,w,D,k,null)}}let N=b.children;for(let D=0,P=N.length;D<P;D++)_(N[D],x,w,R,A,C)}function M(b){b.target.removeEventListener("dispose",M);for(let w in c){let R=c[w],A=b.target.uuid;A in R&&(R[A].dispose(),delete R[A])}}}function cG(e,t){function n(){let U=!1,Q=new ce,ut=null,pt=new ce(0,0,0,0);return{setMask:function(wt){ut!==wt&&!U&&(e.colorMask(wt,wt,wt,wt),ut=wt)},setLocked:function(wt){U=wt},setClear:function(wt,St,kt,ft,Zt){Zt===!0&&(wt*=ft,St*=ft,kt*=ft),Q.set(wt,St,kt,ft),pt.equals(Q)===!1&&(e.clearColor(wt,St,kt,ft),pt.copy(Q))},reset:function(){U=!1,ut=null,pt.set(-1,0,0,0)}}}function i(){let U=!1,Q=!1,ut=null,pt=null,wt=null;return{setReversed:function(St){if(Q!==St){let kt=t.get("EXT_clip_control");St?kt.clipControlEXT(kt.LOWER_LEFT_EXT,kt.ZERO_TO_ONE_EXT):kt.clipControlEXT(kt.LOWER_LEFT_EXT,kt.NEGATIVE_ONE_TO_ONE_EXT),Q=St;let ft=wt;wt=null,this.setClear(ft)}},getReversed:function(){return Q},setTest:function(St){St?tt(e.DEPTH_TEST):j(e.DEPTH_TEST)},setMask:function(St){ut!==St&&!U&&(e.depthMask(St),ut=St)},setFunc:function(St){if(Q&&(St=lC[St]),pt!==St){switch(St){case yd:e.depthFunc(e.NEVER);break;case _d:e.depthFunc(e.ALWAYS);break;case xd:e.depthFunc(e.LESS);break;case ja:e.depthFunc(e.LEQUAL);break;case vd:e.depthFunc(e.EQUAL);break;case bd:e.depthFunc(e.GEQUAL);break;case Za:e.depthFunc(e.GREATER);break;case Md:e.depthFunc(e.NOTEQUAL);break;default:e.depthFunc(e.LEQUAL)}pt=St}},setLocked:function(St){U=St},setClear:function(St){wt!==St&&(wt=St,Q&&(St=1-St),e.clearDepth(St))},reset:function(){U=!1,ut=null,pt=null,wt=null,Q=!1}}}function r(){let U=!1,Q=null,ut=null,pt=null,wt=null,St=null,kt=null,ft=null,Zt=null;return{setTest:function(Lt){U||(Lt?tt(e.STENCIL_TEST):j(e.STENCIL_TEST))},setMask:function(Lt){Q!==Lt&&!U&&(e.stencilMask(Lt),Q=Lt)},setFunc:function(Lt,Et,Kt){(ut!==Lt||pt!==Et||wt!==Kt)&&(e.stencilFunc(Lt,Et,Kt),ut=Lt,pt=Et,wt=Kt)},setOp:function(Lt,Et,Kt){(St!==Lt||kt!==Et||ft!==Kt)&&(e.stencilOp(Lt,Et,Kt),St=Lt,kt=Et,ft=Kt)},setLocked:function(Lt){U=Lt},setClear:function(Lt){Zt!==Lt&&(e.clearStencil(Lt),Zt=Lt)},reset:function(){U=!1,Q=null,ut=null,pt=null,wt=null,St=null,kt=null,ft=null,Zt=null}}}let s=new n,o=new i,a=new r,l={},c=new WeakMap,u={},h={},f={},d=new WeakMap,p=[],y=null,m=!1,g=null,v=null,S=null,_=null,M=null,b=null,x=null,w=new jt(0,0,0),R=0,A=!1,C=null,I=null,N=null,D=null,P=null,k=e.getParameter(e.MAX_COMBINED_TEXTURE_IMAGE_UNITS),O=!1,W=0,F=e.getParameter(e.VERSION);F.indexOf("WebGL")!==-1?(W=parseFloat(/^WebGL (\d)/.exec(F)[1]),O=W>=1):F.indexOf("OpenGL ES")!==-1&&(W=parseFloat(/^OpenGL ES (\d)/.exec(F)[1]),O=W>=2);let G=null,J={},it=e.getParameter(e.SCISSOR_BOX),ct=e.getParameter(e.VIEWPORT),$=new ce().fromArray(it),lt=new ce().fromArray(ct);function ht(U,Q,ut,pt){let wt=new Uint8Array(4),St=e.createTexture();e.bindTexture(U,St),e.texParameteri(U,e.TEXTURE_MIN_FILTER,e.NEAREST),e.texParameteri(U,e.TEXTURE_MAG_FILTER,e.NEAREST);for(let kt=0;kt<ut;kt++)U===e.TEXTURE_3D||U===e.TEXTURE_2D_ARRAY?e.texImage3D(Q,0,e.RGBA,1,1,pt,0,e.RGBA,e.UNSIGNED_BYTE,wt):e.texImage2D(Q+kt,0,e.RGBA,1,1,0,e.RGBA,e.UNSIGNED_BYTE,wt);return St}let st={};st[e.TEXTURE_2D]=ht(e.TEXTURE_2D,e.TEXTURE_2D,1),st[e.TEXTURE_CUBE_MAP]=ht(e.TEXTURE_CUBE_MAP,e.TEXTURE_CUBE_MAP_POSITIVE_X,6),st[e.TEXTURE_2D_ARRAY]=ht(e.TEXTURE_2D_ARRAY,e.TEXTURE_2D_ARRAY,1,1),st[e.TEXTURE_3D]=ht(e.TEXTURE_3D,e.TEXTURE_3D,1,1),s.setClear(0,0,0,1),o.setClear(1),a.setClear(0),tt(e.DEPTH_TEST),o.setFunc(ja),se(!1),je($x),tt(e.CULL_FACE),Nt(Co);function tt(U){u[U]!==!0&&(e.enable(U),u[U]=!0)}function j(U){u[U]!==!1&&(e.disable(U),u[U]=!1)}function dt(U,Q){return U===e.FRAMEBUFFER?f[e.DRAW_FRAMEBUFFER]===Q&&f[e.READ_FRAMEBUFFER]===Q?!1:(e.bindFramebuffer(e.FRAMEBUFFER,Q),f[e.DRAW_FRAMEBUFFER]=Q,f[e.READ_FRAMEBUFFER]=Q,!0):f[U]===Q?!1:(e.bindFramebuffer(U,Q),f[U]=Q,!0)}function ot(U){return U===e.FRAMEBUFFER&&(U=e.DRAW_FRAMEBUFFER),f[U]||null}function Y(U,Q){let ut=p,pt=!1;if(U){ut=d.get(Q),ut===void 0&&(ut=[],d.set(Q,ut));let wt=U.textures;if(ut.length!==wt.length||ut[0]!==e.COLOR_ATTACHMENT0){for(let St=0,kt=wt.length;St<kt;St++)ut[St]=e.COLOR_ATTACHMENT0+St;ut.length=wt.length,pt=!0}}else ut[0]!==e.BACK&&(ut[0]=e.BACK,pt=!0);pt&&e.drawBuffers(ut)}function Pt(U){return y!==U?(e.useProgram(U),y=U,!0):!1}let gt={[Ro]:e.FUNC_ADD,[I3]:e.FUNC_SUBTRACT,[L3]:e.FUNC_REVERSE_SUBTRACT};gt[N3]=e.MIN,gt[D3]=e.MAX;let Dt={[O3]:e.ZERO,[U3]:e.ONE,[F3]:e.SRC_COLOR,[jx]:e.SRC_ALPHA,[H3]:e.SRC_ALPHA_SATURATE,[V3]:e.DST_COLOR,[B3]:e.DST_ALPHA,[k3]:e.ONE_MINUS_SRC_COLOR,[Zx]:e.ONE_MINUS_SRC_ALPHA,[G3]:e.ONE_MINUS_DST_COLOR,[z3]:e.ONE_MINUS_DST_ALPHA,[W3]:e.CONSTANT_COLOR,[$3]:e.ONE_MINUS_CONSTANT_COLOR,[X3]:e.CONSTANT_ALPHA,[q3]:e.ONE_MINUS_CONSTANT_ALPHA};function Nt(U,Q,ut,pt,wt,St,kt,ft,Zt,Lt){if(U===Co){m===!0&&(j(e.BLEND),m=!1);return}if(m===!1&&(tt(e.BLEND),m=!0),U!==P3){if(U!==g||Lt!==A){if((v!==Ro||M!==Ro)&&(e.blendEquation(e.FUNC_ADD),v=Ro,M=Ro),Lt)switch(U){case ol:e.blendFuncSeparate(e.ONE,e.ONE_MINUS_SRC_ALPHA,e.ONE,e.ONE_MINUS_SRC_ALPHA);break;case Xx:e.blendFunc(e.ONE,e.ONE);break;case qx:e.blendFuncSeparate(e.ZERO,e.ONE_MINUS_SRC_COLOR,e.ZERO,e.ONE);break;case Yx:e.blendFuncSeparate(e.DST_COLOR,e.ONE_MINUS_SRC_ALPHA,e.ZERO,e.ONE);break;default:Bt("WebGLState: Invalid blending: ",U);break}else switch(U){case ol:e.blendFuncSeparate(e.SRC_ALPHA,e.ONE_MINUS_SRC_ALPHA,e.ONE,e.ONE_MINUS_SRC_ALPHA);break;case Xx:e.blendFuncSeparate(e.SRC_ALPHA,e.ONE,e.ONE,e.ONE);break;case qx:Bt("WebGLState: SubtractiveBlending requires material.premultipliedAlpha = true");break;case Yx:Bt("WebGLState: MultiplyBlending requires material.premultipliedAlpha = true");break;default:Bt("WebGLState: Invalid blending: ",U);break}S=null,_=null,b=null,x=null,w.set(0,0,0),R=0,g=U,A=Lt}return}wt=wt||Q,St=St||ut,kt=kt||pt,(Q!==v||wt!==M)&&(e.blendEquationSeparate(gt[Q],gt[wt]),v=Q,M=wt),(ut!==S||pt!==_||St!==b||kt!==x)&&(e.blendFuncSeparate(Dt[ut],Dt[pt],Dt[St],Dt[kt]),S=ut,_=pt,b=St,x=kt),(ft.equals(w)===!1||Zt!==R)&&(e.blendColor(ft.r,ft.g,ft.b,Zt),w.copy(ft),R=Zt),g=U,A=!1}function Qt(U,Q){U.side===dr?j(e.CULL_FACE):tt(e.CULL_FACE);let ut=U.side===An;Q&&(ut=!ut),se(ut),U.blending===ol&&U.transparent===!1?Nt(Co):Nt(U.blending,U.blendEquation,U.blendSrc,U.blendDst,U.blendEquationAlpha,U.blendSrcAlpha,U.blendDstAlpha,U.blendColor,U.blendAlpha,U.premultipliedAlpha),o.setFunc(U.depthFunc),o.setTest(U.depthTest),o.setMask(U.depthWrite),s.setMask(U.colorWrite);let pt=U.stencilWrite;a.setTest(pt),pt&&(a.setMask(U.stencilWriteMask),a.setFunc(U.stencilFunc,U.stencilRef,U.stencilFuncMask),a.setOp(U.stencilFail,U.stencilZFail,U.stencilZPass)),gn(U.polygonOffset,U.polygonOffsetFactor,U.polygonOffsetUnits),U.alphaToCoverage===!0?tt(e.SAMPLE_ALPHA_TO_COVERAGE):j(e.SAMPLE_ALPHA_TO_COVERAGE)}function se(U){C!==U&&(U?e.frontFace(e.CW):e.frontFace(e.CCW),C=U)}function je(U){U!==A3?(tt(e.CULL_FACE),U!==I&&(U===$x?e.cullFace(e.BACK):U===C3?e.cullFace(e.FRONT):e.cullFace(e.FRONT_AND_BACK))):j(e.CULL_FACE),I=U}function xe(U){U!==N&&(O&&e.lineWidth(U),N=U)}function gn(U,Q,ut){U?(tt(e.POLYGON_OFFSET_FILL),(D!==Q||P!==ut)&&(D=Q,P=ut,o.getReversed()&&(Q=-Q,ut=-ut),e.polygonOffset(Q,ut))):j(e.POLYGON_OFFSET_FILL)}function yn(U){U?tt(e.SCISSOR_TEST):j(e.SCISSOR_TEST)}function Rn(U){U===void 0&&(U=e.TEXTURE0+k-1),G!==U&&(e.activeTexture(U),G=U)}function V(U,Q,ut){ut===void 0&&(G===null?ut=e.TEXTURE0+k-1:ut=G);let pt=J[ut];pt===void 0&&(pt={type:void 0,texture:void 0},J[ut]=pt),(pt.type!==U||pt.texture!==Q)&&(G!==ut&&(e.activeTexture(ut),G=ut),e.bindTexture(U,Q||st[U]),pt.type=U,pt.texture=Q)}function Pn(){let U=J[G];U!==void 0&&U.type!==void 0&&(e.bindTexture(U.type,null),U.type=void 0,U.texture=void 0)}function me(){try{e.compressedTexImage2D(...arguments)}catch(U){Bt("WebGLState:",U)}}function ge(){try{e.compressedTexImage3D(...arguments)}catch(U){Bt("WebGLState:",U)}}function mt(){try{e.texSubImage2D(...arguments)}catch(U){Bt("WebGLState:",U)}}function Te(){try{e.texSubImage3D(...arguments)}catch(U){Bt("WebGLState:",U)}}function Ot(){try{e.compressedTexSubImage2D(...arguments)}catch(U){Bt("WebGLState:",U)}}function Gt(){try{e.compressedTexSubImage3D(...arguments)}catch(U){Bt("WebGLState:",U)}}function L(){try{e.texStorage2D(...arguments)}catch(U){Bt("WebGLState:",U)}}function E(){try{e.texStorage3D(...arguments)}catch(U){Bt("WebGLState:",U)}}function H(){try{e.texImage2D(...arguments)}catch(U){Bt("WebGLState:",U)}}function at(){try{e.texImage3D(...arguments)}catch(U){Bt("WebGLState:",U)}}function rt(U){return h[U]!==void 0?h[U]:e.getParameter(U)}function yt(U,Q){h[U]!==Q&&(e.pixelStorei(U,Q),h[U]=Q)}function xt(U){$.equals(U)===!1&&(e.scissor(U.x,U.y,U.z,U.w),$.copy(U))}function et(U){lt.equals(U)===!1&&(e.viewport(U.x,U.y,U.z,U.w),lt.copy(U))}function nt(U,Q){let ut=c.get(Q);ut===void 0&&(ut=new WeakMap,c.set(Q,ut));let pt=ut.get(U);pt===void 0&&(pt=e.getUniformBlockIndex(Q,U.name),e.uniformBlockBinding(Q,pt,pt),ut.set(U,pt))}function _t(U,Q,ut){let wt=c.get(Q).get(U);l[wt]!==ut&&(e.bindBufferBase(e.UNIFORM_BUFFER,wt,ut),l[wt]=ut)}function At(){e.disable(e.BLEND),e.disable(e.CULL_FACE),e.disable(e.DEPTH_TEST),e.disable(e.POLYGON_OFFSET_FILL),e.disable(e.SCISSOR_TEST),e.disable(e.STENCIL_TEST),e.disable(e.SAMPLE_ALPHA_TO_COVERAGE),e.blendEquation(e.FUNC_ADD),e.blendFunc(e.ONE,e.ZERO),e.blendFuncSeparate(e.ONE,e.ZERO,e.ONE,e.ZERO),e.blendColor(0,0,0,0),e.colorMask(!0,!0,!0,!0),e.clearColor(0,0,0,0),e.depthMask(!0),e.depthFunc(e.LESS),o.setReversed(!1),e.clearDepth(1),e.stencilMask(4294967295),e.stencilFunc(e.ALWAYS,0,4294967295),e.stencilOp(e.KEEP,e.KEEP,e.KEEP),e.clearStencil(0),e.cullFace(e.BACK),e.frontFace(e.CCW),e.polygonOffset(0,0),e.activeTexture(e.TEXTURE0),e.bindFramebuffer(e.FRAMEBUFFER,null),e.bindFramebuffer(e.DRAW_FRAMEBUFFER,null),e.bindFramebuffer(e.READ_FRAMEBUFFER,null),e.useProgram(null),e.lineWidth(1),e.scissor(0,0,e.canvas.width,e.canvas.height),e.viewport(0,0,e.canvas.width,e.canvas.height),e.pixelStorei(e.PACK_ALIGNMENT,4),e.pixelStorei(e.UNPACK_ALIGNMENT,4),e.pixelStorei(e.UNPACK_FLIP_Y_WEBGL,!1),e.pixelStorei(e.UNPACK_PREMULTIPLY_ALPHA_WEBGL,!1),e.pixelStorei(e.UNPACK_COLORSPACE_CONVERSION_WEBGL,e.BROWSER_DEFAULT_WEBGL),e.pixelStorei(e.PACK_ROW_LENGTH,0),e.pixelStorei(e.PACK_SKIP_PIXELS,0),e.pixelStorei(e.PACK_SKIP_ROWS,0),e.pixelStorei(e.UNPACK_ROW_LENGTH,0),e.pixelStorei(e.UNPACK_IMAGE_HEIGHT,0),e.pixelStorei(e.UNPACK_SKIP_PIXELS,0),e.pixelStorei(e.UNPACK_SKIP_ROWS,0),e.pixelStorei(e.UNPACK_SKIP_IMAGES,0),u={},h={},G=null,J={},f={},l={},d=new WeakMap,p=[],y=null,m=!1,g=null,v=null,S=null,_=null,M=null,b=null,x=null,w=new jt(0,0,0),R=0,A=!1,C=null,I=null,N=null,D=null,P=null,$.set(0,0,e.canvas.width,e.canvas.height),lt.set(0,0,e.canvas.width,e.canvas.height),s.reset(),o.reset(),a.reset()}return{buffers:{color:s,depth:o,stencil:a},enable:tt,disable:j,bindFramebuffer:dt,getBoundFramebuffer:ot,drawBuffers:Y,useProgram:Pt,setBlending:Nt,setMaterial:Qt,setFlipSided:se,setCullFace:je,setLineWidth:xe,setPolygonOffset:gn,setScissorTest:yn,activeTexture:Rn,bindTexture:V,unbindTexture:Pn,compressedTexImage2D:me,compressedTexImage3D:ge,texImage2D:H,texImage3D:at,pixelStorei:yt,getParameter:rt,updateUBOMapping:nt,uniformBlockBinding:_t,texStorage2D:L,texStorage3D:E,texSubImage2D:mt,texSubImage3D:Te,compressedTexSubImage2D:Ot,compressedTexSubImage3D:Gt,scissor:xt,viewport:et,reset:At}}function uG(e,t,n,i,r,s,o){let a=t.has("WEBGL_multisampled_render_to_texture")?t.get("WEBGL_multisampled_render_to_texture"):null,l=typeof navigator>"u"?!1:/OculusBrowser/g.test(navigator.userAgent),c=new zt,u=new WeakMap,h=new Set,f,d=new WeakMap,p=new Set,y=new FinalizationRegistry(L=>p.delete(L)),m=!1;try{m=typeof OffscreenCanvas<"u"&&new OffscreenCanvas(1,1).getContext("2d")!==null}catch{}function g(L,E){return m?new OffscreenCanvas(L,E):Hc("canvas")}function v(L,E,H){let at=1,rt=Gt(L);if((rt.width>H||rt.height>H)&&(at=H/Math.max(rt.width,rt.height)),at<1)if(typeof HTMLImageElement<"u"&&L instanceof HTMLImageElement||typeof HTMLCanvasElement<"u"&&L instanceof HTMLCanvasElement||typeof ImageBitmap<"u"&&L instanceof ImageBitmap||typeof VideoFrame<"u"&&L instanceof VideoFrame){let yt=Math.floor(at*rt.width),xt=Math.floor(at*rt.height);f===void 0&&(f=g(yt,xt));let et=E?g(yt,xt):f;return et.width=yt,et.height=xt,et.getContext("2d").drawImage(L,0,0,yt,xt),Ft("WebGLRenderer: Texture has been resized from ("+rt.width+"x"+rt.height+") to ("+yt+"x"+xt+")."),et}else return"data"in L&&Ft("WebGLRenderer: Image in DataTexture is too big ("+rt.width+"x"+rt.height+")."),L;return L}function S(L){return L.type===vi&&(t.has("OES_texture_float_linear")===!1||t.has("EXT_color_buffer_float")===!1)?!1:L.generateMipmaps}function _(L){e.generateMipmap(L)}function M(L){return L.isWebGLCubeRenderTarget?e.TEXTURE_CUBE_MAP:L.isWebGL3DRenderTarget?e.TEXTURE_3D:L.isWebGLArrayRenderTarget||L.isCompressedArrayTexture?e.TEXTURE_2D_ARRAY:e.TEXTURE_2D}function b(L,E,H,at,rt,yt=!1){if(L!==null){if(e[L]!==void 0)return e[L];Ft("WebGLRenderer: Attempt to use non-existing WebGL internal format '"+L+"'")}let xt;at&&(xt=t.get("EXT_texture_norm16"),xt||Ft("WebGLRenderer: Unable to use normalized textures without EXT_texture_norm16 extension"));let et=E;if(E===e.RED&&(H===e.FLOAT&&(et=e.R32F),H===e.HALF_FLOAT&&(et=e.R16F),H===e.UNSIGNED_BYTE&&(et=e.R8),H===e.UNSIGNED_SHORT&&xt&&(et=xt.R16_EXT),H===e.SHORT&&xt&&(et=xt.R16_SNORM_EXT)),E===e.RED_INTEGER&&(H===e.UNSIGNED_BYTE&&(et=e.R8UI),H===e.UNSIGNED_SHORT&&(et=e.R16UI),H===e.UNSIGNED_INT&&(et=e.R32UI),H===e.BYTE&&(et=e.R8I),H===e.SHORT&&(et=e.R16I),H===e.INT&&(et=e.R32I)),E===e.RG&&(H===e.FLOAT&&(et=e.RG32F),H===e.HALF_FLOAT&&(et=e.RG16F),H===e.UNSIGNED_BYTE&&(et=e.RG8),H===e.UNSIGNED_SHORT&&xt&&(et=xt.RG16_EXT),H===e.SHORT&&xt&&(et=xt.RG16_SNORM_EXT)),E===e.RG_INTEGER&&(H===e.UNSIGNED_BYTE&&(et=e.RG8UI),H===e.UNSIGNED_SHORT&&(et=e.RG16UI),H===e.UNSIGNED_INT&&(et=e.RG32UI),H===e.BYTE&&(et=e.RG8I),H===e.SHORT&&(et=e.RG16I),H===e.INT&&(et=e.RG32I)),E===e.RGB_INTEGER&&(H===e.UNSIGNED_BYTE&&(et=e.RGB8UI),H===e.UNSIGNED_SHORT&&(et=e.RGB16UI),H===e.UNSIGNED_INT&&(et=e.RGB32UI),H===e.BYTE&&(et=e.RGB8I),H===e.SHORT&&(et=e.RGB16I),H===e.INT&&(et=e.RGB32I)),E===e.RGBA_INTEGER&&(H===e.UNSIGNED_BYTE&&(et=e.RGBA8UI),H===e.UNSIGNED_SHORT&&(et=e.RGBA16UI),H===e.UNSIGNED_INT&&(et=e.RGBA32UI),H===e.BYTE&&(et=e.RGBA8I),H===e.SHORT&&(et=e.RGBA16I),H===e.INT&&(et=e.RGBA32I)),E===e.RGB&&(H===e.UNSIGNED_SHORT&&xt&&(et=xt.RGB16_EXT),H===e.SHORT&&xt&&(et=xt.RGB16_SNORM_EXT),H===e.UNSIGNED_INT_5_9_9_9_REV&&(et=e.RGB9_E5),H===e.UNSIGNED_INT_10F_11F_11F_REV&&(et=e.R11F_G11F_B10F)),E===e.RGBA){let nt=yt?Vc:ie.getTransfer(rt);H===e.FLOAT&&(et=e.RGBA32F),H===e.HALF_FLOAT&&(et=e.RGBA16F),H===e.UNSIGNED_BYTE&&(et=nt===he?e.SRGB8_ALPHA8:e.RGBA8),H===e.UNSIGNED_SHORT&&xt&&(et=xt.RGBA16_EXT),H===e.SHORT&&xt&&(et=xt.RGBA16_SNORM_EXT),H===e.UNSIGNED_SHORT_4_4_4_4&&(et=e.RGBA4),H===e.UNSIGNED_SHORT_5_5_5_1&&(et=e.RGB5_A1)}return(et===e.R16F||et===e.R32F||et===e.RG16F||et===e.RG32F||et===e.RGBA16F||et===e.RGBA32F)&&t.get("EXT_color_buffer_float"),et}function x(L,E){let H;return L?E===null||E===zi||E===Io?H=e.DEPTH24_STENCIL8:E===vi?H=e.DEPTH32F_STENCIL8:E===al&&(H=e.DEPTH24_STENCIL8,Ft("DepthTexture: 16 bit depth attachment is not supported with stencil. Using 24-bit attachment.")):E===null||E===zi||E===Io?H=e.DEPTH_COMPONENT24:E===vi?H=e.DEPTH_COMPONENT32F:E===al&&(H=e.DEPTH_COMPONENT16),H}function w(L,E){return S(L)===!0||L.isFramebufferTexture&&L.minFilter!==Ee&&L.minFilter!==En?Math.log2(Math.max(E.width,E.height))+1:L.mipmaps.length>0?L.mipmaps.length:L.isCompressedTexture&&Array.isArray(L.image)?E.mipmaps.length:1}function R(L){let E=new WeakRef(L);i.get(L).__ref=E,p.add(E),y.register(L,E,E)}function A(L){let E=i.get(L).__ref;E!==void 0&&(p.delete(E),y.unregister(E))}function C(L){N(L.target)}function I(L){D(L.target)}function N(L){L.removeEventListener("dispose",C),A(L),k(L),L.isVideoTexture&&u.delete(L),L.isHTMLTexture&&h.delete(L)}function D(L){L.removeEventListener("dispose",I),A(L),W(L)}function P(){for(let L of p){let E=L.deref();E!==void 0&&(E.isRenderTarget===!0?D(E):N(E))}p.clear(),h.clear()}function k(L){let E=i.get(L);if(E.__webglInit===void 0)return;let H=L.source,at=d.get(H);if(at){let rt=at[E.__cacheKey];rt.usedTimes--,rt.usedTimes===0&&O(L),Object.keys(at).length===0&&d.delete(H)}i.remove(L)}function O(L){let E=i.get(L);e.deleteTexture(E.__webglTexture);let H=L.source,at=d.get(H);delete at[E.__cacheKey],o.memory.textures--}function W(L){let E=i.get(L);E.__depthDisposeCallback&&E.__depthDisposeCallback();let H=L.depthTexture;if(H&&H.renderTarget===L&&N(H),L.isWebGLCubeRenderTarget)for(let rt=0;rt<6;rt++){if(Array.isArray(E.__webglFramebuffer[rt]))for(let yt=0;yt<E.__webglFramebuffer[rt].length;yt++)e.deleteFramebuffer(E.__webglFramebuffer[rt][yt]);else e.deleteFramebuffer(E.__webglFramebuffer[rt]);E.__webglDepthbuffer&&e.deleteRenderbuffer(E.__webglDepthbuffer[rt])}else{if(Array.isArray(E.__webglFramebuffer))for(let rt=0;rt<E.__webglFramebuffer.length;rt++)e.deleteFramebuffer(E.__webglFramebuffer[rt]);else e.deleteFramebuffer(E.__webglFramebuffer);if(E.__webglDepthbuffer&&e.deleteRenderbuffer(E.__webglDepthbuffer),E.__webglMultisampledFramebuffer&&e.deleteFramebuffer(E.__webglMultisampledFramebuffer),E.__webglColorRenderbuffer)for(let rt=0;rt<E.__webglColorRenderbuffer.length;rt++)E.__webglColorRenderbuffer[rt]&&e.deleteRenderbuffer(E.__webglColorRenderbuffer[rt]);E.__webglDepthRenderbuffer&&e.deleteRenderbuffer(E.__webglDepthRenderbuffer)}let at=L.textures;for(let rt=0,yt=at.length;rt<yt;rt++){let xt=i.get(at[rt]);xt.__webglTexture&&(e.deleteTexture(xt.__webglTexture),o.memory.textures--),i.remove(at[rt])}i.remove(L)}let F=0;function G(){F=0}function J(){return F}function it(L){F=L}function ct(){let L=F;return L>=r.maxTextures&&Ft("WebGLTextures: Trying to use "+(L+1)+" texture units while this GPU supports only "+r.maxTextures),F+=1,L}function $(L){let E=[];return E.push(L.wrapS),E.push(L.wrapT),E.push(L.wrapR||0),E.push(L.magFilter),E.push(L.minFilter),E.push(L.anisotropy),E.push(L.internalFormat),E.push(L.format),E.push(L.type),E.push(L.generateMipmaps),E.push(L.mipmapsAutoUpdate),E.push(L.premultiplyAlpha),E.push(L.flipY),E.push(L.unpackAlignment),E.push(L.colorSpace),E.join()}function lt(L,E){let H=i.get(L);if(L.isVideoTexture&&Te(L),L.isRenderTargetTexture===!1&&L.isExternalTexture!==!0&&L.version>0&&H.__version!==L.version){let at=L.image;if(at===null)Ft("WebGLRenderer: Texture marked for update but no image data found.");else if(at.complete===!1)Ft("WebGLRenderer: Texture marked for update but image is incomplete");else{Nt(H,L,E);return}}else L.isExternalTexture&&(H.__webglTexture=L.sourceTexture?L.sourceTexture:null);n.bindTexture(e.TEXTURE_2D,H.__webglTexture,e.TEXTURE0+E)}function ht(L,E){let H=i.get(L);if(L.isRenderTargetTexture===!1&&L.version>0&&H.__version!==L.version){Nt(H,L,E);return}else L.isExternalTexture&&(H.__webglTexture=L.sourceTexture?L.sourceTexture:null);n.bindTexture(e.TEXTURE_2D_ARRAY,H.__webglTexture,e.TEXTURE0+E)}function st(L,E){let H=i.get(L);if(L.isRenderTargetTexture===!1&&L.version>0&&H.__version!==L.version){Nt(H,L,E);return}n.bindTexture(e.TEXTURE_3D,H.__webglTexture,e.TEXTURE0+E)}function tt(L,E){let H=i.get(L);if(L.version>0&&H.__version!==L.version){Qt(H,L,E);return}n.bindTexture(e.TEXTURE_CUBE_MAP,H.__webglTexture,e.TEXTURE0+E)}let j={[wd]:e.REPEAT,[ur]:e.CLAMP_TO_EDGE,[Sd]:e.MIRRORED_REPEAT},dt={[Ee]:e.NEAREST,[Kd]:e.NEAREST_MIPMAP_NEAREST,[ov]:e.NEAREST_MIPMAP_LINEAR,[En]:e.LINEAR,[Z3]:e.LINEAR_MIPMAP_NEAREST,[Po]:e.LINEAR_MIPMAP_LINEAR},ot={[tC]:e.NEVER,[yv]:e.ALWAYS,[eC]:e.LESS,[mv]:e.LEQUAL,[nC]:e.EQUAL,[gv]:e.GEQUAL,[iC]:e.GREATER,[rC]:e.NOTEQUAL};function Y(L,E){let H=E.magFilter,at=E.minFilter;if(E.type===vi&&E.format!==hr&&E.format!==mr&&t.has("OES_texture_float_linear")===!1&&((H!==Ee||at!==Ee&&at!==Kd)&&fr("WebGLRenderer: Unable to use linear filtering with floating point textures. OES_texture_float_linear not supported on this device. Falling back to nearest filtering."),H=Ee,at=at!==Ee&&at!==En&&E.mipmaps.length>0?Kd:Ee),e.texParameteri(L,e.TEXTURE_WRAP_S,j[E.wrapS]),e.texParameteri(L,e.TEXTURE_WRAP_T,j[E.wrapT]),(L===e.TEXTURE_3D||L===e.TEXTURE_2D_ARRAY)&&e.texParameteri(L,e.TEXTURE_WRAP_R,j[E.wrapR]),e.texParameteri(L,e.TEXTURE_MAG_FILTER,dt[H]),e.texParameteri(L,e.TEXTURE_MIN_FILTER,dt[at]),E.compareFunction&&(e.texParameteri(L,e.TEXTURE_COMPARE_MODE,e.COMPARE_REF_TO_TEXTURE),e.texParameteri(L,e.TEXTURE_COMPARE_FUNC,ot[E.compareFunction])),t.has("EXT_texture_filter_anisotropic")===!0){if(E.magFilter===Ee||E.minFilter!==ov&&E.minFilter!==Po||E.type===vi&&t.has("OES_texture_float_linear")===!1)return;if(E.anisotropy>1||i.get(E).__currentAnisotropy){let rt=t.get("EXT_texture_filter_anisotropic");e.texParameterf(L,rt.TEXTURE_MAX_ANISOTROPY_EXT,Math.min(E.anisotropy,r.getMaxAnisotropy())),i.get(E).__currentAnisotropy=E.anisotropy}}}function Pt(L,E){let H=!1;L.__webglInit===void 0&&(L.__webglInit=!0,E.addEventListener("dispose",C),R(E));let at=E.source,rt=d.get(at);rt===void 0&&(rt={},d.set(at,rt));let yt=$(E);if(yt!==L.__cacheKey){rt[yt]===void 0&&(rt[yt]={texture:e.createTexture(),usedTimes:0},o.memory.textures++,H=!0),rt[yt].usedTimes++;let xt=rt[L.__cacheKey];xt!==void 0&&(rt[L.__cacheKey].usedTimes--,xt.usedTimes===0&&O(E)),L.__cacheKey=yt,L.__webglTexture=rt[yt].texture}return H}function gt(L,E,H){return Math.floor(Math.floor(L/H)/E)}function Dt(L,E,H,at){let yt=L.updateRanges;if(yt.length===0)n.texSubImage2D(e.TEXTURE_2D,0,0,0,E.width,E.height,H,at,E.data);else{yt.sort((At,U)=>At.start-U.start);let xt=0;for(let At=1;At<yt.length;At++){let U=yt[xt],Q=yt[At],ut=U.start+U.count,pt=gt(Q.start,E.width,4),wt=gt(U.start,E.width,4);Q.start<=ut+1&&pt===wt&&gt(Q.start+Q.count-1,E.width,4)===pt?U.count=Math.max(U.count,Q.start+Q.count-U.start):(++xt,yt[xt]=Q)}yt.length=xt+1;let et=n.getParameter(e.UNPACK_ROW_LENGTH),nt=n.getParameter(e.UNPACK_SKIP_PIXELS),_t=n.getParameter(e.UNPACK_SKIP_ROWS);n.pixelStorei(e.UNPACK_ROW_LENGTH,E.width);for(let At=0,U=yt.length;At<U;At++){let Q=yt[At],ut=Math.floor(Q.start/4),pt=Math.ceil(Q.count/4),wt=ut%E.width,St=Math.floor(ut/E.width),kt=pt,ft=1;n.pixelStorei(e.UNPACK_SKIP_PIXELS,wt),n.pixelStorei(e.UNPACK_SKIP_ROWS,St),n.texSubImage2D(e.TEXTURE_2D,0,wt,St,kt,ft,H,at,E.data)}L.clearUpdateRanges(),n.pixelStorei(e.UNPACK_ROW_LENGTH,et),n.pixelStorei(e.UNPACK_SKIP_PIXELS,nt),n.pixelStorei(e.UNPACK_SKIP_ROWS,_t)}}function Nt(L,E,H){let at=e.TEXTURE_2D;(E.isDataArrayTexture||E.isCompressedArrayTexture)&&(at=e.TEXTURE_2D_ARRAY),E.isData3DTexture&&(at=e.TEXTURE_3D);let rt=Pt(L,E),yt=E.source;n.bindTexture(at,L.__webglTexture,e.TEXTURE0+H);let xt=i.get(yt);if(yt.version!==xt.__version||rt===!0){if(n.activeTexture(e.TEXTURE0+H),(typeof ImageBitmap<"u"&&E.image instanceof ImageBitmap)===!1){let ft=ie.getPrimaries(ie.workingColorSpace),Zt=E.colorSpace===Zr?null:ie.getPrimaries(E.colorSpace),Lt=E.colorSpace===Zr||ft===Zt?e.NONE:e.BROWSER_DEFAULT_WEBGL;n.pixelStorei(e.UNPACK_FLIP_Y_WEBGL,E.flipY),n.pixelStorei(e.UNPACK_PREMULTIPLY_ALPHA_WEBGL,E.premultiplyAlpha),n.pixelStorei(e.UNPACK_COLORSPACE_CONVERSION_WEBGL,Lt)}n.pixelStorei(e.UNPACK_ALIGNMENT,E.unpackAlignment);let nt=v(E.image,!1,r.maxTextureSize);nt=Ot(E,nt);let _t=s.convert(E.format,E.colorSpace),At=s.convert(E.type),U=b(E.internalFormat,_t,At,E.normalized,E.colorSpace,E.isVideoTexture);Y(at,E);let Q,ut=E.mipmaps,pt=E.isVideoTexture!==!0,wt=xt.__version===void 0||rt===!0,St=yt.dataReady,kt=w(E,nt);if(E.isDepthTexture)U=x(E.format===mr,E.type),wt&&(pt?n.texStorage2D(e.TEXTURE_2D,1,U,nt.width,nt.height):n.texImage2D(e.TEXTURE_2D,0,U,nt.width,nt.height,0,_t,At,null));else if(E.isDataTexture)if(ut.length>0){pt&&wt&&n.texStorage2D(e.TEXTURE_2D,kt,U,ut[0].width,ut[0].height);for(let ft=0,Zt=ut.length;ft<Zt;ft++)Q=ut[ft],pt?St&&n.texSubImage2D(e.TEXTURE_2D,ft,0,0,Q.width,Q.height,_t,At,Q.data):n.texImage2D(e.TEXTURE_2D,ft,U,Q.width,Q.height,0,_t,At,Q.data);E.generateMipmaps=!1}else pt?(wt&&n.texStorage2D(e.TEXTURE_2D,kt,U,nt.width,nt.height),St&&Dt(E,nt,_t,At)):n.texImage2D(e.TEXTURE_2D,0,U,nt.width,nt.height,0,_t,At,nt.data);else if(E.isCompressedTexture)if(E.isCompressedArrayTexture){pt&&wt&&n.texStorage3D(e.TEXTURE_2D_ARRAY,kt,U,ut[0].width,ut[0].height,nt.depth);for(let ft=0,Zt=ut.length;ft<Zt;ft++)if(Q=ut[ft],E.format!==Gi)if(_t!==null)if(pt){if(St)if(E.layerUpdates.size>0){let Lt=Tv(Q.width,Q.height,E.format,E.type);for(let Et of E.layerUpdates){let Kt=Q.data.subarray(Et*Lt/Q.data.BYTES_PER_ELEMENT,(Et+1)*Lt/Q.data.BYTES_PER_ELEMENT);n.compressedTexSubImage3D(e.TEXTURE_2D_ARRAY,ft,0,0,Et,Q.width,Q.height,1,_t,Kt)}}else n.compressedTexSubImage3D(e.TEXTURE_2D_ARRAY,ft,0,0,0,Q.width,Q.height,nt.depth,_t,Q.data)}else n.compressedTexImage3D(e.TEXTURE_2D_ARRAY,ft,U,Q.width,Q.height,nt.depth,0,Q.data,0,0);else Ft("WebGLRenderer: Attempt to load unsupported compressed texture format in .uploadTexture()");else pt?St&&n.texSubImage3D(e.TEXTURE_2D_ARRAY,ft,0,0,0,Q.width,Q.height,nt.depth,_t,At,Q.data):n.texImage3D(e.TEXTURE_2D_ARRAY,ft,U,Q.width,Q.height,nt.depth,0,_t,At,Q.data);E.layerUpdates.size>0&&E.clearLayerUpdates()}else{pt&&wt&&n.texStorage2D(e.TEXTURE_2D,kt,U,ut[0].width,ut[0].height);for(let ft=0,Zt=ut.length;ft<Zt;ft++)Q=ut[ft],E.format!==Gi?_t!==null?pt?St&&n.compressedTexSubImage2D(e.TEXTURE_2D,ft,0,0,Q.width,Q.height,_t,Q.data):n.compressedTexImage2D(e.TEXTURE_2D,ft,U,Q.width,Q.height,0,Q.data):Ft("WebGLRenderer: Attempt to load unsupported compressed texture format in .uploadTexture()"):pt?St&&n.texSubImage2D(e.TEXTURE_2D,ft,0,0,Q.width,Q.height,_t,At,Q.data):n.texImage2D(e.TEXTURE_2D,ft,U,Q.width,Q.height,0,_t,At,Q.data)}else if(E.isDataArrayTexture)if(pt){if(wt&&n.texStorage3D(e.TEXTURE_2D_ARRAY,kt,U,nt.width,nt.height,nt.depth),St)if(E.layerUpdates.size>0){let ft=Tv(nt.width,nt.height,E.format,E.type);for(let Zt of E.layerUpdates){let Lt=nt.data.subarray(Zt*ft/nt.data.BYTES_PER_ELEMENT,(Zt+1)*ft/nt.data.BYTES_PER_ELEMENT);n.texSubImage3D(e.TEXTURE_2D_ARRAY,0,0,0,Zt,nt.width,nt.height,1,_t,At,Lt)}E.clearLayerUpdates()}else n.texSubImage3D(e.TEXTURE_2D_ARRAY,0,0,0,0,nt.width,nt.height,nt.depth,_t,At,nt.data)}else n.texImage3D(e.TEXTURE_2D_ARRAY,0,U,nt.width,nt.height,nt.depth,0,_t,At,nt.data);else if(E.isData3DTexture)pt?(wt&&n.texStorage3D(e.TEXTURE_3D,kt,U,nt.width,nt.height,nt.depth),St&&n.texSubImage3D(e.TEXTURE_3D,0,0,0,0,nt.width,nt.height,nt.depth,_t,At,nt.data)):n.texImage3D(e.TEXTURE_3D,0,U,nt.width,nt.height,nt.depth,0,_t,At,nt.data);else if(E.isFramebufferTexture){if(wt)if(pt)n.texStorage2D(e.TEXTURE_2D,kt,U,nt.width,nt.height);else{let ft=nt.width,Zt=nt.height;for(let Lt=0;Lt<kt;Lt++)n.texImage2D(e.TEXTURE_2D,Lt,U,ft,Zt,0,_t,At,null),ft>>=1,Zt>>=1}}else if(E.isHTMLTexture){if(typeof e.texElementSubImage2D=="function"){let ft=e.canvas;if(ft.getAttribute("content")!=="drawable"&&ft.setAttribute("content","drawable"),nt.hasAttribute("drawable")||nt.setAttribute("drawable",""),nt.parentNode!==ft){ft.appendChild(nt),h.add(E),ft.onpaint=Kt=>{let Ne=Kt.changedElements;for(let bi of h)Ne.includes(bi.image)&&(bi.needsUpdate=!0)},ft.requestPaint();return}let Zt;try{Zt=ft.getElementImageDefaultSize(nt)}catch(Kt){if(Kt.name!=="InvalidStateError")throw Kt;ft.requestPaint();return}let Lt=Math.ceil(Zt.width),Et=Math.ceil(Zt.height);if(Lt===0||Et===0)return;(wt||L.__width!==Lt||L.__height!==Et)&&(n.texImage2D(e.TEXTURE_2D,0,e.RGBA8,Lt,Et,0,e.RGBA,e.UNSIGNED_BYTE,null),L.__width=Lt,L.__height=Et),e.texElementSubImage2D(e.TEXTURE_2D,0,0,0,nt,{width:Lt,height:Et}),e.texParameteri(e.TEXTURE_2D,e.TEXTURE_MIN_FILTER,e.LINEAR),e.texParameteri(e.TEXTURE_2D,e.TEXTURE_WRAP_S,e.CLAMP_TO_EDGE),e.texParameteri(e.TEXTURE_2D,e.TEXTURE_WRAP_T,e.CLAMP_TO_EDGE)}}else if(ut.length>0){if(pt&&wt){let ft=Gt(ut[0]);n.texStorage2D(e.TEXTURE_2D,kt,U,ft.width,ft.height)}for(let ft=0,Zt=ut.length;ft<Zt;ft++)Q=ut[ft],pt?St&&n.texSubImage2D(e.TEXTURE_2D,ft,0,0,_t,At,Q):n.texImage2D(e.TEXTURE_2D,ft,U,_t,At,Q);E.generateMipmaps=!1}else if(pt){if(wt){let ft=Gt(nt);n.texStorage2D(e.TEXTURE_2D,kt,U,ft.width,ft.height)}St&&n.texSubImage2D(e.TEXTURE_2D,0,0,0,_t,At,nt)}else n.texImage2D(e.TEXTURE_2D,0,U,_t,At,nt);S(E)&&E.mipmapsAutoUpdate===!0&&_(at),xt.__version=yt.version,E.onUpdate&&E.onUpdate(E)}L.__version=E.version}function Qt(L,E,H){if(E.image.length!==6)return;let at=Pt(L,E),rt=E.source;n.bindTexture(e.TEXTURE_CUBE_MAP,L.__webglTexture,e.TEXTURE0+H);let yt=i.get(rt);if(rt.version!==yt.__version||at===!0){n.activeTexture(e.TEXTURE0+H);let xt=ie.getPrimaries(ie.workingColorSpace),et=E.colorSpace===Zr?null:ie.getPrimaries(E.colorSpace),nt=E.colorSpace===Zr||xt===et?e.NONE:e.BROWSER_DEFAULT_WEBGL;n.pixelStorei(e.UNPACK_FLIP_Y_WEBGL,E.flipY),n.pixelStorei(e.UNPACK_PREMULTIPLY_ALPHA_WEBGL,E.premultiplyAlpha),n.pixelStorei(e.UNPACK_ALIGNMENT,E.unpackAlignment),n.pixelStorei(e.UNPACK_COLORSPACE_CONVERSION_WEBGL,nt);let _t=E.isCompressedTexture||E.image[0].isCompressedTexture,At=E.image[0]&&E.image[0].isDataTexture,U=[];for(let Et=0;Et<6;Et++)!_t&&!At?U[Et]=v(E.image[Et],!0,r.maxCubemapSize):U[Et]=At?E.image[Et].image:E.image[Et],U[Et]=Ot(E,U[Et]);let Q=U[0],ut=s.convert(E.format,E.colorSpace),pt=s.convert(E.type),wt=b(E.internalFormat,ut,pt,E.normalized,E.colorSpace),St=E.isVideoTexture!==!0,kt=yt.__version===void 0||at===!0,ft=rt.dataReady,Zt=w(E,Q);Y(e.TEXTURE_CUBE_MAP,E);let Lt;if(E.isDepthTexture){if(wt=x(E.format===mr,E.type),kt)if(St)n.texStorage2D(e.TEXTURE_CUBE_MAP,1,wt,Q.width,Q.height);else for(let Et=0;Et<6;Et++)n.texImage2D(e.TEXTURE_CUBE_MAP_POSITIVE_X+Et,0,wt,Q.width,Q.height,0,ut,pt,null)}else if(_t){St&&kt&&n.texStorage2D(e.TEXTURE_CUBE_MAP,Zt,wt,Q.width,Q.height);for(let Et=0;Et<6;Et++){Lt=U[Et].mipmaps;for(let Kt=0;Kt<Lt.length;Kt++){let Ne=Lt[Kt];E.format!==Gi?ut!==null?St?ft&&n.compressedTexSubImage2D(e.TEXTURE_CUBE_MAP_POSITIVE_X+Et,Kt,0,0,Ne.width,Ne.height,ut,Ne.data):n.compressedTexImage2D(e.TEXTURE_CUBE_MAP_POSITIVE_X+Et,Kt,wt,Ne.width,Ne.height,0,Ne.data):Ft("WebGLRenderer: Attempt to load unsupported compressed texture format in .setTextureCube()"):St?ft&&n.texSubImage2D(e.TEXTURE_CUBE_MAP_POSITIVE_X+Et,Kt,0,0,Ne.width,Ne.height,ut,pt,Ne.data):n.texImage2D(e.TEXTURE_CUBE_MAP_POSITIVE_X+Et,Kt,wt,Ne.width,Ne.height,0,ut,pt,Ne.data)}}}else{if(Lt=E.mipmaps,St&&kt){Lt.length>0&&Zt++;let Et=Gt(U[0]);n.texStorage2D(e.TEXTURE_CUBE_MAP,Zt,wt,Et.width,Et.height)}for(let Et=0;Et<6;Et++)if(At){St?ft&&n.texSubImage2D(e.TEXTURE_CUBE_MAP_POSITIVE_X+Et,0,0,0,U[Et].width,U[Et].height,ut,pt,U[Et].data):n.texImage2D(e.TEXTURE_CUBE_MAP_POSITIVE_X+Et,0,wt,U[Et].width,U[Et].height,0,ut,pt,U[Et].data);for(let Kt=0;Kt<Lt.length;Kt++){let bi=Lt[Kt].image[Et].image;St?ft&&n.texSubImage2D(e.TEXTURE_CUBE_MAP_POSITIVE_X+Et,Kt+1,0,0,bi.width,bi.height,ut,pt,bi.data):n.texImage2D(e.TEXTURE_CUBE_MAP_POSITIVE_X+Et,Kt+1,wt,bi.width,bi.height,0,ut,pt,bi.data)}}else{St?ft&&n.texSubImage2D(e.TEXTURE_CUBE_MAP_POSITIVE_X+Et,0,0,0,ut,pt,U[Et]):n.texImage2D(e.TEXTURE_CUBE_MAP_POSITIVE_X+Et,0,wt,ut,pt,U[Et]);for(let Kt=0;Kt<Lt.length;Kt++){let Ne=Lt[Kt];St?ft&&n.texSubImage2D(e.TEXTURE_CUBE_MAP_POSITIVE_X+Et,Kt+1,0,0,ut,pt,Ne.image[Et]):n.texImage2D(e.TEXTURE_CUBE_MAP_POSITIVE_X+Et,Kt+1,wt,ut,pt,Ne.image[Et])}}}S(E)&&E.mipmapsAutoUpdate===!0&&_(e.TEXTURE_CUBE_MAP),yt.__version=rt.version,E.onUpdate&&E.onUpdate(E)}L.__version=E.version}function se(L,E,H,at,rt,yt){let xt=s.convert(H.format,H.colorSpace),et=s.convert(H.type),nt=b(H.internalFormat,xt,et,H.normalized,H.colorSpace),_t=i.get(E),At=i.get(H);if(At.__renderTarget=E,!_t.__hasExternalTextures){let U=Math.max(1,E.width>>yt),Q=Math.max(1,E.height>>yt);rt===e.TEXTURE_3D||rt===e.TEXTURE_2D_ARRAY?n.texImage3D(rt,yt,nt,U,Q,E.depth,0,xt,et,null):n.texImage2D(rt,yt,nt,U,Q,0,xt,et,null)}n.bindFramebuffer(e.FRAMEBUFFER,L),mt(E)?a.framebufferTexture2DMultisampleEXT(e.FRAMEBUFFER,at,rt,At.__webglTexture,0,ge(E)):(rt===e.TEXTURE_2D||rt>=e.TEXTURE_CUBE_MAP_POSITIVE_X&&rt<=e.TEXTURE_CUBE_MAP_NEGATIVE_Z)&&e.framebufferTexture2D(e.FRAMEBUFFER,at,rt,At.__webglTexture,yt),n.bindFramebuffer(e.FRAMEBUFFER,null)}function je(L,E,H){if(e.bindRenderbuffer(e.RENDERBUFFER,L),E.depthBuffer){let at=E.depthTexture,rt=at&&at.isDepthTexture?at.type:null,yt=x(E.stencilBuffer,rt),xt=E.stencilBuffer?e.DEPTH_STENCIL_ATTACHMENT:e.DEPTH_ATTACHMENT;mt(E)?a.renderbufferStorageMultisampleEXT(e.RENDERBUFFER,ge(E),yt,E.width,E.height):H?e.renderbufferStorageMultisample(e.RENDERBUFFER,ge(E),yt,E.width,E.height):e.renderbufferStorage(e.RENDERBUFFER,yt,E.width,E.height),e.framebufferRenderbuffer(e.FRAMEBUFFER,xt,e.RENDERBUFFER,L)}else{let at=E.textures;for(let rt=0;rt<at.length;rt++){let yt=at[rt],xt=s.convert(yt.format,yt.colorSpace),et=s.convert(yt.type),nt=b(yt.internalFormat,xt,et,yt.normalized,yt.colorSpace);mt(E)?a.renderbufferStorageMultisampleEXT(e.RENDERBUFFER,ge(E),nt,E.width,E.height):H?e.renderbufferStorageMultisample(e.RENDERBUFFER,ge(E),nt,E.width,E.height):e.renderbufferStorage(e.RENDERBUFFER,nt,E.width,E.height)}}e.bindRenderbuffer(e.RENDERBUFFER,null)}function xe(L,E,H){let at=E.isWebGLCubeRenderTarget===!0;if(n.bindFramebuffer(e.FRAMEBUFFER,L),!(E.depthTexture&&E.depthTexture.isDepthTexture))throw new Error("THREE.WebGLTextures: renderTarget.depthTexture must be an instance of THREE.DepthTexture.");let rt=i.get(E.depthTexture);rt.__renderTarget=E;let yt=at?E.depthTexture.image[0]:E.depthTexture.image;(!rt.__webglTexture||yt.width!==E.width||yt.height!==E.height)&&(yt.width=E.width,yt.height=E.height,E.depthTexture.needsUpdate=!0),at?tt(E.depthTexture,0):lt(E.depthTexture,0);let xt=rt.__webglTexture,et=ge(E),nt=at?e.TEXTURE_CUBE_MAP_POSITIVE_X+H:e.TEXTURE_2D,_t=E.depthTexture.format===mr?e.DEPTH_STENCIL_ATTACHMENT:e.DEPTH_ATTACHMENT;if(E.depthTexture.format===hr)mt(E)?a.framebufferTexture2DMultisampleEXT(e.FRAMEBUFFER,_t,nt,xt,0,et):e.framebufferTexture2D(e.FRAMEBUFFER,_t,nt,xt,0);else if(E.depthTexture.format===mr)mt(E)?a.framebufferTexture2DMultisampleEXT(e.FRAMEBUFFER,_t,nt,xt,0,et):e.framebufferTexture2D(e.FRAMEBUFFER,_t,nt,xt,0);else throw new Error("THREE.WebGLTextures: Unknown depthTexture format.")}function gn(L){let E=i.get(L),H=L.isWebGLCubeRenderTarget===!0;if(E.__boundDepthTexture!==L.depthTexture){let at=L.depthTexture;if(E.__depthDisposeCallback&&E.__depthDisposeCallback(),at){let rt=()=>{delete E.__boundDepthTexture,delete E.__depthDisposeCallback,at.removeEventListener("dispose",rt)};at.addEventListener("dispose",rt),E.__depthDisposeCallback=rt}E.__boundDepthTexture=at}if(L.depthTexture&&!E.__autoAllocateDepthBuffer)if(H)for(let at=0;at<6;at++)xe(E.__webglFramebuffer[at],L,at);else L.texture.mipmaps.length>0?xe(E.__webglFramebuffer[0],L,0):xe(E.__webglFramebuffer,L,0);else if(H){E.__webglDepthbuffer=[];for(let at=0;at<6;at++)if(n.bindFramebuffer(e.FRAMEBUFFER,E.__webglFramebuffer[at]),E.__webglDepthbuffer[at]===void 0)E.__webglDepthbuffer[at]=e.createRenderbuffer(),je(E.__webglDepthbuffer[at],L,!1);else{let rt=L.stencilBuffer?e.DEPTH_STENCIL_ATTACHMENT:e.DEPTH_ATTACHMENT,yt=E.__webglDepthbuffer[at];e.bindRenderbuffer(e.RENDERBUFFER,yt),e.framebufferRenderbuffer(e.FRAMEBUFFER,rt,e.RENDERBUFFER,yt)}}else if(L.texture.mipmaps.length>0?n.bindFramebuffer(e.FRAMEBUFFER,E.__webglFramebuffer[0]):n.bindFramebuffer(e.FRAMEBUFFER,E.__webglFramebuffer),E.__webglDepthbuffer===void 0)E.__webglDepthbuffer=e.createRenderbuffer(),je(E.__webglDepthbuffer,L,!1);else{let rt=L.stencilBuffer?e.DEPTH_STENCIL_ATTACHMENT:e.DEPTH_ATTACHMENT,yt=E.__webglDepthbuffer;e.bindRenderbuffer(e.RENDERBUFFER,yt),e.framebufferRenderbuffer(e.FRAMEBUFFER,rt,e.RENDERBUFFER,yt)}n.bindFramebuffer(e.FRAMEBUFFER,null)}function yn(L,E,H){let at=i.get(L);E!==void 0&&se(at.__webglFramebuffer,L,L.texture,e.COLOR_ATTACHMENT0,e.TEXTURE_2D,0),H!==void 0&&gn(L)}function Rn(L){let E=L.texture,H=i.get(L),at=i.get(E);L.addEventListener("dispose",I),R(L);let rt=L.textures,yt=L.isWebGLCubeRenderTarget===!0,xt=rt.length>1;if(xt||(at.__webglTexture===void 0&&(at.__webglTexture=e.createTexture()),at.__version=E.version,o.memory.textures++),yt){H.__webglFramebuffer=[];for(let et=0;et<6;et++)if(E.mipmaps.length>0){H.__webglFramebuffer[et]=[];for(let nt=0;nt<E.mipmaps.length;nt++)H.__webglFramebuffer[et][nt]=e.createFramebuffer()}else H.__webglFramebuffer[et]=e.createFramebuffer()}else{if(E.mipmaps.length>0){H.__webglFramebuffer=[];for(let et=0;et<E.mipmaps.length;et++)H.__webglFramebuffer[et]=e.createFramebuffer()}else H.__webglFramebuffer=e.createFramebuffer();if(xt)for(let et=0,nt=rt.length;et<nt;et++){let _t=i.get(rt[et]);_t.__webglTexture===void 0&&(_t.__webglTexture=e.createTexture(),o.memory.textures++)}if(L.samples>0&&mt(L)===!1){H.__webglMultisampledFramebuffer=e.createFramebuffer(),H.__webglColorRenderbuffer=[],n.bindFramebuffer(e.FRAMEBUFFER,H.__webglMultisampledFramebuffer);for(let et=0;et<rt.length;et++){let nt=rt[et];H.__webglColorRenderbuffer[et]=e.createRenderbuffer(),e.bindRenderbuffer(e.RENDERBUFFER,H.__webglColorRenderbuffer[et]);let _t=s.convert(nt.format,nt.colorSpace),At=s.convert(nt.type),U=b(nt.internalFormat,_t,At,nt.normalized,nt.colorSpace,L.isXRRenderTarget===!0),Q=ge(L);e.renderbufferStorageMultisample(e.RENDERBUFFER,Q,U,L.width,L.height),e.framebufferRenderbuffer(e.FRAMEBUFFER,e.COLOR_ATTACHMENT0+et,e.RENDERBUFFER,H.__webglColorRenderbuffer[et])}e.bindRenderbuffer(e.RENDERBUFFER,null),L.depthBuffer&&(H.__webglDepthRenderbuffer=e.createRenderbuffer(),je(H.__webglDepthRenderbuffer,L,!0)),n.bindFramebuffer(e.FRAMEBUFFER,null)}}if(yt){n.bindTexture(e.TEXTURE_CUBE_MAP,at.__webglTexture),Y(e.TEXTURE_CUBE_MAP,E);for(let et=0;et<6;et++)if(E.mipmaps.length>0)for(let nt=0;nt<E.mipmaps.length;nt++)se(H.__webglFramebuffer[et][nt],L,E,e.COLOR_ATTACHMENT0,e.TEXTURE_CUBE_MAP_POSITIVE_X+et,nt);else se(H.__webglFramebuffer[et],L,E,e.COLOR_ATTACHMENT0,e.TEXTURE_CUBE_MAP_POSITIVE_X+et,0);S(E)?_(e.TEXTURE_CUBE_MAP):E.mipmaps.length>0&&e.texParameteri(e.TEXTURE_CUBE_MAP,e.TEXTURE_MAX_LEVEL,E.mipmaps.length-1),n.unbindTexture()}else if(xt){for(let et=0,nt=rt.length;et<nt;et++){let _t=rt[et],At=i.get(_t),U=e.TEXTURE_2D;(L.isWebGL3DRenderTarget||L.isWebGLArrayRenderTarget)&&(U=L.isWebGL3DRenderTarget?e.TEXTURE_3D:e.TEXTURE_2D_ARRAY),n.bindTexture(U,At.__webglTexture),Y(U,_t),se(H.__webglFramebuffer,L,_t,e.COLOR_ATTACHMENT0+et,U,0),S(_t)&&_(U)}n.unbindTexture()}else{let et=e.TEXTURE_2D;if((L.isWebGL3DRenderTarget||L.isWebGLArrayRenderTarget)&&(et=L.isWebGL3DRenderTarget?e.TEXTURE_3D:e.TEXTURE_2D_ARRAY),n.bindTexture(et,at.__webglTexture),Y(et,E),E.mipmaps.length>0)for(let nt=0;nt<E.mipmaps.length;nt++)se(H.__webglFramebuffer[nt],L,E,e.COLOR_ATTACHMENT0,et,nt);else se(H.__webglFramebuffer,L,E,e.COLOR_ATTACHMENT0,et,0);S(E)?_(et):E.mipmaps.length>0&&e.texParameteri(et,e.TEXTURE_MAX_LEVEL,E.mipmaps.length-1),n.unbindTexture()}L.depthBuffer&&gn(L)}function V(L){let E=L.textures;for(let H=0,at=E.length;H<at;H++){let rt=E[H];if(S(rt)&&rt.mipmapsAutoUpdate===!0){let yt=M(L),xt=i.get(rt).__webglTexture;n.bindTexture(yt,xt),_(yt),n.unbindTexture()}}}let Pn=[];function me(L){if(L.samples>0){if(mt(L)===!1){let E=L.textures,H=L.width,at=L.height,rt=e.COLOR_BUFFER_BIT,yt=L.stencilBuffer?e.DEPTH_STENCIL_ATTACHMENT:e.DEPTH_ATTACHMENT,xt=i.get(L),et=E.length>1;if(et)for(let _t=0;_t<E.length;_t++)n.bindFramebuffer(e.FRAMEBUFFER,xt.__webglMultisampledFramebuffer),e.framebufferRenderbuffer(e.FRAMEBUFFER,e.COLOR_ATTACHMENT0+_t,e.RENDERBUFFER,null),n.bindFramebuffer(e.FRAMEBUFFER,xt.__webglFramebuffer),e.framebufferTexture2D(e.DRAW_FRAMEBUFFER,e.COLOR_ATTACHMENT0+_t,e.TEXTURE_2D,null,0);n.bindFramebuffer(e.READ_FRAMEBUFFER,xt.__webglMultisampledFramebuffer),L.texture.mipmaps.length>0?n.bindFramebuffer(e.DRAW_FRAMEBUFFER,xt.__webglFramebuffer[0]):n.bindFramebuffer(e.DRAW_FRAMEBUFFER,xt.__webglFramebuffer);for(let _t=0;_t<E.length;_t++){if(L.resolveDepthBuffer&&(L.depthBuffer&&(rt|=e.DEPTH_BUFFER_BIT),L.stencilBuffer&&L.resolveStencilBuffer&&(rt|=e.STENCIL_BUFFER_BIT)),et){e.framebufferRenderbuffer(e.READ_FRAMEBUFFER,e.COLOR_ATTACHMENT0,e.RENDERBUFFER,xt.__webglColorRenderbuffer[_t]);let At=i.get(E[_t]).__webglTexture;e.framebufferTexture2D(e.DRAW_FRAMEBUFFER,e.COLOR_ATTACHMENT0,e.TEXTURE_2D,At,0)}e.blitFramebuffer(0,0,H,at,0,0,H,at,rt,e.NEAREST),l===!0&&(Pn.length=0,Pn.push(e.COLOR_ATTACHMENT0+_t),L.depthBuffer&&L.storeMultisampledDepthBuffer===!1&&Pn.push(yt),e.invalidateFramebuffer(e.READ_FRAMEBUFFER,Pn))}if(n.bindFramebuffer(e.READ_FRAMEBUFFER,null),n.bindFramebuffer(e.DRAW_FRAMEBUFFER,null),et)for(let _t=0;_t<E.length;_t++){n.bindFramebuffer(e.FRAMEBUFFER,xt.__webglMultisampledFramebuffer),e.framebufferRenderbuffer(e.FRAMEBUFFER,e.COLOR_ATTACHMENT0+_t,e.RENDERBUFFER,xt.__webglColorRenderbuffer[_t]);let At=i.get(E[_t]).__webglTexture;n.bindFramebuffer(e.FRAMEBUFFER,xt.__webglFramebuffer),e.framebufferTexture2D(e.DRAW_FRAMEBUFFER,e.COLOR_ATTACHMENT0+_t,e.TEXTURE_2D,At,0)}n.bindFramebuffer(e.DRAW_FRAMEBUFFER,xt.__webglMultisampledFramebuffer)}else if(L.depthBuffer&&L.storeMultisampledDepthBuffer===!1&&l){let E=L.stencilBuffer?e.DEPTH_STENCIL_ATTACHMENT:e.DEPTH_ATTACHMENT;e.invalidateFramebuffer(e.DRAW_FRAMEBUFFER,[E])}}}function ge(L){return Math.min(r.maxSamples,L.samples)}function mt(L){let E=i.get(L);return L.samples>0&&t.has("WEBGL_multisampled_render_to_texture")===!0&&E.__useRenderToTexture!==!1}function Te(L){let E=o.render.frame;u.get(L)!==E&&(u.set(L,E),L.update())}function Ot(L,E){let H=L.colorSpace,at=L.format,rt=L.type;return L.isCompressedTexture===!0||L.isVideoTexture===!0||H!==To&&H!==Zr&&(ie.getTransfer(H)===he?(at!==Gi||rt!==ni)&&Ft("WebGLTextures: sRGB encoded textures have to use RGBAFormat and UnsignedByteType."):Bt("WebGLTextures: Unsupported texture color space:",H)),E}function Gt(L){return typeof HTMLImageElement<"u"&&L instanceof HTMLImageElement?(c.width=L.naturalWidth||L.width,c.height=L.naturalHeight||L.height):typeof VideoFrame<"u"&&L instanceof VideoFrame?(c.width=L.displayWidth,c.height=L.displayHeight):(c.width=L.width,c.height=L.height),c}this.allocateTextureUnit=ct,this.resetTextureUnits=G,this.getTextureUnits=J,this.setTextureUnits=it,this.setTexture2D=lt,this.setTexture2DArray=ht,this.setTexture3D=st,this.setTextureCube=tt,this.rebindTextures=yn,this.setupRenderTarget=Rn,this.updateRenderTargetMipmap=V,this.updateMultisampleRenderTarget=me,this.setupDepthRenderbuffer=gn,this.setupFrameBufferTexture=se,this.useMultisampledRTT=mt,this.dispose=P}function fG(e,t){function n(i,r=Zr){let s,o=ie.getTransfer(r);if(i===ni)return e.UNSIGNED_BYTE;if(i===Qd)return e.UNSIGNED_SHORT_4_4_4_4;if(i===tp)return e.UNSIGNED_SHORT_5_5_5_1;if(i===cv)return e.UNSIGNED_INT_5_9_9_9_REV;if(i===uv)return e.UNSIGNED_INT_10F_11F_11F_REV;if(i===av)return e.BYTE;if(i===lv)return e.SHORT;if(i===al)return e.UNSIGNED_SHORT;if(i===Jd)return e.INT;if(i===zi)return e.UNSIGNED_INT;if(i===vi)return e.FLOAT;if(i===Vi)return e.HALF_FLOAT;if(i===fv)return e.ALPHA;if(i===hv)return e.RGB;if(i===Gi)return e.RGBA;if(i===hr)return e.DEPTH_COMPONENT;if(i===mr)return e.DEPTH_STENCIL;if(i===dv)return e.RED;if(i===ep)return e.RED_INTEGER;if(i===Ls)return e.RG;if(i===np)return e.RG_INTEGER;if(i===ip)return e.RGBA_INTEGER;if(i===hu||i===du||i===pu||i===mu)if(o===he)if(s=t.get("WEBGL_compressed_texture_s3tc_srgb"),s!==null){if(i===hu)return s.COMPRESSED_SRGB_S3TC_DXT1_EXT;if(i===du)return s.COMPRESSED_SRGB_ALPHA_S3TC_DXT1_EXT;if(i===pu)return s.COMPRESSED_SRGB_ALPHA_S3TC_DXT3_EXT;if(i===mu)return s.COMPRESSED_SRGB_ALPHA_S3TC_DXT5_EXT}else return null;else if(s=t.get("WEBGL_compressed_texture_s3tc"),s!==null){if(i===hu)return s.COMPRESSED_RGB_S3TC_DXT1_EXT;if(i===du)return s.COMPRESSED_RGBA_S3TC_DXT1_EXT;if(i===pu)return s.COMPRESSED_RGBA_S3TC_DXT3_EXT;if(i===mu)return s.COMPRESSED_RGBA_S3TC_DXT5_EXT}else return null;if(i===rp||i===sp||i===op||i===ap)if(s=t.get("WEBGL_compressed_texture_pvrtc"),s!==null){if(i===rp)return s.COMPRESSED_RGB_PVRTC_4BPPV1_IMG;if(i===sp)return s.COMPRESSED_RGB_PVRTC_2BPPV1_IMG;if(i===op)return s.COMPRESSED_RGBA_PVRTC_4BPPV1_IMG;if(i===ap)return s.COMPRESSED_RGBA_PVRTC_2BPPV1_IMG}else return null;if(i===lp||i===cp||i===up||i===fp||i===hp||i===gu||i===dp)if(s=t.get("WEBGL_compressed_texture_etc"),s!==null){if(i===lp||i===cp)return o===he?s.COMPRESSED_SRGB8_ETC2:s.COMPRESSED_RGB8_ETC2;if(i===up)return o===he?s.COMPRESSED_SRGB8_ALPHA8_ETC2_EAC:s.COMPRESSED_RGBA8_ETC2_EAC;if(i===fp)return s.COMPRESSED_R11_EAC;if(i===hp)return s.COMPRESSED_SIGNED_R11_EAC;if(i===gu)return s.COMPRESSED_RG11_EAC;if(i===dp)return s.COMPRESSED_SIGNED_RG11_EAC}else return null;if(i===pp||i===mp||i===gp||i===yp||i===_p||i===xp||i===vp||i===bp||i===Mp||i===wp||i===Sp||i===Ep||i===Tp||i===Ap)if(s=t.get("WEBGL_compressed_texture_astc"),s!==null){if(i===pp)return o===he?s.COMPRESSED_SRGB8_ALPHA8_ASTC_4x4_KHR:s.COMPRESSED_RGBA_ASTC_4x4_KHR;if(i===mp)return o===he?s.COMPRESSED_SRGB8_ALPHA8_ASTC_5x4_KHR:s.COMPRESSED_RGBA_ASTC_5x4_KHR;if(i===gp)return o===he?s.COMPRESSED_SRGB8_ALPHA8_ASTC_5x5_KHR:s.COMPRESSED_RGBA_ASTC_5x5_KHR;if(i===yp)return o===he?s.COMPRESSED_SRGB8_ALPHA8_ASTC_6x5_KHR:s.COMPRESSED_RGBA_ASTC_6x5_KHR;if(i===_p)return o===he?s.COMPRESSED_SRGB8_ALPHA8_ASTC_6x6_KHR:s.COMPRESSED_RGBA_ASTC_6x6_KHR;if(i===xp)return o===he?s.COMPRESSED_SRGB8_ALPHA8_ASTC_8x5_KHR:s.COMPRESSED_RGBA_ASTC_8x5_KHR;if(i===vp)return o===he?s.COMPRESSED_SRGB8_ALPHA8_ASTC_8x6_KHR:s.COMPRESSED_RGBA_ASTC_8x6_KHR;if(i===bp)return o===he?s.COMPRESSED_SRGB8_ALPHA8_ASTC_8x8_KHR:s.COMPRESSED_RGBA_ASTC_8x8_KHR;if(i===Mp)return o===he?s.COMPRESSED_SRGB8_ALPHA8_ASTC_10x5_KHR:s.COMPRESSED_RGBA_ASTC_10x5_KHR;if(i===wp)return o===he?s.COMPRESSED_SRGB8_ALPHA8_ASTC_10x6_KHR:s.COMPRESSED_RGBA_ASTC_10x6_KHR;if(i===Sp)return o===he?s.COMPRESSED_SRGB8_ALPHA8_ASTC_10x8_KHR:s.COMPRESSED_RGBA_ASTC_10x8_KHR;if(i===Ep)return o===he?s.COMPRESSED_SRGB8_ALPHA8_ASTC_10x10_KHR:s.COMPRESSED_RGBA_ASTC_10x10_KHR;if(i===Tp)return o===he?s.COMPRESSED_SRGB8_ALPHA8_ASTC_12x10_KHR:s.COMPRESSED_RGBA_ASTC_12x10_KHR;if(i===Ap)return o===he?s.COMPRESSED_SRGB8_ALPHA8_ASTC_12x12_KHR:s.COMPRESSED_RGBA_ASTC_12x12_KHR}else return null;if(i===Cp||i===Rp||i===Pp)if(s=t.get("EXT_texture_compression_bptc"),s!==null){if(i===Cp)return o===he?s.COMPRESSED_SRGB_ALPHA_BPTC_UNORM_EXT:s.COMPRESSED_RGBA_BPTC_UNORM_EXT;if(i===Rp)return s.COMPRESSED_RGB_BPTC_SIGNED_FLOAT_EXT;if(i===Pp)return s.COMPRESSED_RGB_BPTC_UNSIGNED_FLOAT_EXT}else return null;if(i===Ip||i===Lp||i===yu||i===Np)if(s=t.get("EXT_texture_compression_rgtc"),s!==null){if(i===Ip)return s.COMPRESSED_RED_RGTC1_EXT;if(i===Lp)return s.COMPRESSED_SIGNED_RED_RGTC1_EXT;if(i===yu)return s.COMPRESSED_RED_GREEN_RGTC2_EXT;if(i===Np)return s.COMPRESSED_SIGNED_RED_GREEN_RGTC2_EXT}else return null;return i===Io?e.UNSIGNED_INT_24_8:e[i]!==void 0?e[i]:null}return{convert:n}}var hG=`
void main() {

	gl_Position = vec4( position, 1.0 );

}`,dG=`
uniform sampler2DArray depthColor;
uniform float depthWidth;
uniform float depthHeight;

void main() {

	vec2 coord = vec2( gl_FragCoord.x / depthWidth, gl_FragCoord.y / depthHeight );

	if ( coord.x >= 1.0 ) {

		gl_FragDepth = texture( depthColor, vec3( coord.x - 1.0, coord.y, 1 ) ).r;

	} else {

		gl_FragDepth = texture( depthColor, vec3( coord.x, coord.y, 0 ) ).r;

	}

}`,Uv=class{constructor(){this.texture=null,this.mesh=null,this.depthNear=0,this.depthFar=0}init(t,n){if(this.texture===null){let i=new eu(t.texture);(t.depthNear!==n.depthNear||t.depthFar!==n.depthFar)&&(this.depthNear=t.depthNear,this.depthFar=t.depthFar),this.texture=i}}getMesh(t){if(this.texture!==null&&this.mesh===null){let n=t.cameras[0].viewport,i=new pn({vertexShader:hG,fragmentShader:dG,uniforms:{depthColor:{value:this.texture},depthWidth:{value:n.z},depthHeight:{value:n.w}}});this.mesh=new dn(new nu(20,20),i)}return this.mesh}reset(){this.texture=null,this.mesh=null}getDepthTexture(){return this.texture}},Fv=class extends ki{constructor(t,n){super();let i=this,r=null,s=1,o=null,a="local-floor",l=1,c=null,u=null,h=null,f=null,d=null,p=null,y=typeof XRWebGLBinding<"u",m=new Uv,g={},v=n.getContextAttributes(),S=null,_=null,M=[],b=[],x=new zt,w=null,R=null,A=new Sn;A.viewport=new ce;let C=new Sn;C.viewport=new ce;let I=[A,C],N=new Zd,D=null,P=null;this.cameraAutoUpdate=!0,this.enabled=!1,this.isPresenting=!1,this.getController=function($){let lt=M[$];return lt===void 0&&(lt=new tl,M[$]=lt),lt.getTargetRaySpace()},this.getControllerGrip=function($){let lt=M[$];return lt===void 0&&(lt=new tl,M[$]=lt),lt.getGripSpace()},this.getHand=function($){let lt=M[$];return lt===void 0&&(lt=new tl,M[$]=lt),lt.getHandSpace()};function k($){let lt=b.indexOf($.inputSource);if(lt===-1)return;let ht=M[lt];ht!==void 0&&(ht.update($.inputSource,$.frame,c||o),ht.dispatchEvent({type:$.type,data:$.inputSource}))}function O(){r.removeEventListener("select",k),r.removeEventListener("selectstart",k),r.removeEventListener("selectend",k),r.removeEventListener("squeeze",k),r.removeEventListener("squeezestart",k),r.removeEventListener("squeezeend",k),r.removeEventListener("end",O),r.removeEventListener("inputsourceschange",W);for(let $=0;$<M.length;$++){let lt=b[$];lt!==null&&(b[$]=null,M[$].disconnect(lt))}D=null,P=null,m.reset();for(let $ in g)delete g[$];if(t.setRenderTarget(S),d=null,f=null,h=null,r=null,_=null,ct.stop(),i.isPresenting=!1,t.setPixelRatio(w),t.setSize(x.width,x.height,!1),R!==null){let $=R.camera;$.fov=R.fov,$.zoom=R.zoom,$.updateProjectionMatrix(),R=null}i.dispatchEvent({type:"sessionend"})}this.setFramebufferScaleFactor=function($){s=$,i.isPresenting===!0&&Ft("WebXRManager: Cannot change framebuffer scale while presenting.")},this.setReferenceSpaceType=function($){a=$,i.isPresenting===!0&&Ft("WebXRManager: Cannot change reference space type while presenting.")},this.getReferenceSpace=function(){return c||o},this.setReferenceSpace=function($){c=$},this.getBaseLayer=function(){return f!==null?f:d},this.getBinding=function(){return h===null&&y&&(h=new XRWebGLBinding(r,n)),h},this.getFrame=function(){return p},this.getSession=function(){return r},this.setSession=async function($){if(r=$,r!==null){if(S=t.getRenderTarget(),r.addEventListener("select",k),r.addEventListener("selectstart",k),r.addEventListener("selectend",k),r.addEventListener("squeeze",k),r.addEventListener("squeezestart",k),r.addEventListener("squeezeend",k),r.addEventListener("end",O),r.addEventListener("inputsourceschange",W),v.xrCompatible!==!0&&await n.makeXRCompatible(),w=t.getPixelRatio(),t.getSize(x),y&&"createProjectionLayer"in XRWebGLBinding.prototype){let ht=null,st=null,tt=null;v.depth&&(tt=v.stencil?n.DEPTH24_STENCIL8:n.DEPTH_COMPONENT24,ht=v.stencil?mr:hr,st=v.stencil?Io:zi);let j={colorFormat:n.RGBA8,depthFormat:tt,scaleFactor:s};h=this.getBinding(),f=h.createProjectionLayer(j),r.updateRenderState({layers:[f]}),t.setPixelRatio(1),t.setSize(f.textureWidth,f.textureHeight,!1),_=new ti(f.textureWidth,f.textureHeight,{format:Gi,type:ni,depthTexture:new Yr(f.textureWidth,f.textureHeight,st,void 0,void 0,void 0,void 0,void 0,void 0,ht),stencilBuffer:v.stencil,colorSpace:t.outputColorSpace,samples:v.antialias?4:0,resolveDepthBuffer:f.ignoreDepthValues===!1,resolveStencilBuffer:f.ignoreDepthValues===!1,storeMultisampledDepthBuffer:f.ignoreDepthValues===!1,storeMultisampledStencilBuffer:f.ignoreDepthValues===!1})}else{let ht={antialias:v.antialias,alpha:!0,depth:v.depth,stencil:v.stencil,framebufferScaleFactor:s};d=new XRWebGLLayer(r,n,ht),r.updateRenderState({baseLayer:d}),t.setPixelRatio(1),t.setSize(d.framebufferWidth,d.framebufferHeight,!1),_=new ti(d.framebufferWidth,d.framebufferHeight,{format:Gi,type:ni,colorSpace:t.outputColorSpace,stencilBuffer:v.stencil,resolveDepthBuffer:d.ignoreDepthValues===!1,resolveStencilBuffer:d.ignoreDepthValues===!1,storeMultisampledDepthBuffer:d.ignoreDepthValues===!1,storeMultisampledStencilBuffer:d.ignoreDepthValues===!1})}_.isXRRenderTarget=!0,this.setFoveation(l),c=null,o=await r.requestReferenceSpace(a),ct.setContext(r),ct.start(),i.isPresenting=!0,i.dispatchEvent({type:"sessionstart"})}},this.getEnvironmentBlendMode=function(){if(r!==null)return r.environmentBlendMode},this.getDepthTexture=function(){return m.getDepthTexture()};function W($){for(let lt=0;lt<$.removed.length;lt++){let ht=$.removed[lt],st=b.indexOf(ht);st>=0&&(b[st]=null,M[st].disconnect(ht))}for(let lt=0;lt<$.added.length;lt++){let ht=$.added[lt],st=b.indexOf(ht);if(st===-1){for(let j=0;j<M.length;j++)if(j>=b.length){b.push(ht),st=j;break}else if(b[j]===null){b[j]=ht,st=j;break}if(st===-1)break}let tt=M[st];tt&&tt.connect(ht)}}function F($,lt){lt===null?$.matrixWorld.copy($.matrix):$.matrixWorld.multiplyMatrices(lt.matrixWorld,$.matrix),$.matrixWorldInverse.copy($.matrixWorld).invert()}this.updateCamera=function($){if(r===null)return;let lt=$.near,ht=$.far;m.texture!==null&&(m.depthNear>0&&(lt=m.depthNear),m.depthFar>0&&(ht=m.depthFar)),N.near=C.near=A.near=lt,N.far=C.far=A.far=ht,(D!==N.near||P!==N.far)&&(r.updateRenderState({depthNear:N.near,depthFar:N.far}),D=N.near,P=N.far),N.layers.mask=$.layers.mask|6,A.layers.mask=N.layers.mask&-5,C.layers.mask=N.layers.mask&-3;let st=$.parent,tt=N.cameras;F(N,st);for(let j=0;j<tt.length;j++)F(tt[j],st);N.projectionMatrix.copy(A.projectionMatrix),N.projectionMatrixInverse.copy(A.projectionMatrixInverse),R===null&&$.isPerspectiveCamera&&(R={camera:$,fov:$.fov,zoom:$.zoom}),G($,N,st)};function G($,lt,ht){ht===null?$.matrix.copy(lt.matrixWorld):($.matrix.copy(ht.matrixWorld),$.matrix.invert(),$.matrix.multiply(lt.matrixWorld)),$.matrix.decompose($.position,$.quaternion,$.scale),$.updateMatrixWorld(!0),$.projectionMatrix.copy(lt.projectionMatrix),$.projectionMatrixInverse.copy(lt.projectionMatrixInverse),$.isPerspectiveCamera&&($.fov=Ja*2*Math.atan(1/$.projectionMatrix.elements[5]),$.zoom=1)}this.getCamera=function(){return N},this.getFoveation=function(){if(!(f===null&&d===null))return l},this.setFoveation=function($){l=$,f!==null&&(f.fixedFoveation=$),d!==null&&d.fixedFoveation!==void 0&&(d.fixedFoveation=$)},this.hasDepthSensing=function(){return m.texture!==null},this.getDepthSensingMesh=function(){return m.getMesh(N)},this.getCameraTexture=function($){return g[$]};let J=null;function it($,lt){if(u=lt.getViewerPose(c||o),p=lt,u!==null){let ht=u.views;d!==null&&(t.setRenderTargetFramebuffer(_,d.framebuffer),t.setRenderTarget(_));let st=!1;ht.length!==N.cameras.length&&(N.cameras.length=0,st=!0);for(let ot=0;ot<ht.length;ot++){let Y=ht[ot],Pt=null;if(d!==null)Pt=d.getViewport(Y);else{let Dt=h.getViewSubImage(f,Y);Pt=Dt.viewport,ot===0&&(t.setRenderTargetTextures(_,Dt.colorTexture,Dt.depthStencilTexture),t.setRenderTarget(_))}let gt=I[ot];gt===void 0&&(gt=new Sn,gt.layers.enable(ot),gt.viewport=new ce,I[ot]=gt),gt.matrix.fromArray(Y.transform.matrix),gt.matrix.decompose(gt.position,gt.quaternion,gt.scale),gt.projectionMatrix.fromArray(Y.projectionMatrix),gt.projectionMatrixInverse.copy(gt.projectionMatrix).invert(),gt.viewport.set(Pt.x,Pt.y,Pt.width,Pt.height),ot===0&&(N.matrix.copy(gt.matrix),N.matrix.decompose(N.position,N.quaternion,N.scale)),st===!0&&N.cameras.push(gt)}let tt=r.enabledFeatures;if(tt&&tt.includes("depth-sensing")&&r.depthUsage=="gpu-optimized"&&y){h=i.getBinding();let ot=h.getDepthInformation(ht[0]);ot&&ot.isValid&&ot.texture&&m.init(ot,r.renderState)}if(tt&&tt.includes("camera-access")&&y){t.state.unbindTexture(),h=i.getBinding();for(let ot=0;ot<ht.length;ot++){let Y=ht[ot].camera;if(Y){let Pt=g[Y];Pt||(Pt=new eu,g[Y]=Pt);let gt=h.getCameraImage(Y);Pt.sourceTexture=gt}}}}for(let ht=0;ht<M.length;ht++){let st=b[ht],tt=M[ht];st!==null&&tt!==void 0&&tt.update(st,lt,c||o)}J&&J($,lt),lt.detectedPlanes&&i.dispatchEvent({type:"planesdetected",data:lt}),p=null}let ct=new NC;ct.setAnimationLoop(it),this.setAnimationLoop=function($){J=$},this.dispose=function(){}}},pG=new _e,HC=new Ht;HC.set(-1,0,0,0,1,0,0,0,1);function mG(e,t){function n(m,g){m.matrixAutoUpdate===!0&&m.updateMatrix(),g.value.copy(m.matrix)}function i(m,g){g.color.getRGB(m.fogColor.value,wv(e)),g.isFog?(m.fogNear.value=g.near,m.fogFar.value=g.far):g.isFogExp2&&(m.fogDensity.value=g.density)}function r(m,g,v,S,_){g.isNodeMaterial?g.uniformsNeedUpdate=!1:g.isMeshBasicMaterial?s(m,g):g.isMeshLambertMaterial?(s(m,g),g.envMap&&(m.envMapIntensity.value=g.envMapIntensity)):g.isMeshToonMaterial?(s(m,g),h(m,g)):g.isMeshPhongMaterial?(s(m,g),u(m,g),g.envMap&&(m.envMapIntensity.value=g.envMapIntensity)):g.isMeshStandardMaterial?(s(m,g),f(m,g),g.isMeshPhysicalMaterial&&d(m,g,_)):g.isMeshMatcapMaterial?(s(m,g),p(m,g)):g.isMeshDepthMaterial?s(m,g):g.isMeshDistanceMaterial?(s(m,g),y(m,g)):g.isMeshNormalMaterial?s(m,g):g.isLineBasicMaterial?(o(m,g),g.isLineDashedMaterial&&a(m,g)):g.isPointsMaterial?l(m,g,v,S):g.isSpriteMaterial?c(m,g):g.isShadowMaterial?(m.color.value.copy(g.color),m.opacity.value=g.opacity):g.isShaderMaterial&&(g.uniformsNeedUpdate=!1)}function s(m,g){m.opacity.value=g.opacity,g.color&&m.diffuse.value.copy(g.color),g.emissive&&m.emissive.value.copy(g.emissive).multiplyScalar(g.emissiveIntensity),g.map&&(m.map.value=g.map,n(g.map,m.mapTransform)),g.alphaMap&&(m.alphaMap.value=g.alphaMap,n(g.alphaMap,m.alphaMapTransform)),g.bumpMap&&(m.bumpMap.value=g.bumpMap,n(g.bumpMap,m.bumpMapTransform),m.bumpScale.value=g.bumpScale,g.side===An&&(m.bumpScale.value*=-1)),g.normalMap&&(m.normalMap.value=g.normalMap,n(g.normalMap,m.normalMapTransform),m.normalScale.value.copy(g.normalScale),g.side===An&&m.normalScale.value.negate()),g.displacementMap&&(m.displacementMap.value=g.displacementMap,n(g.displacementMap,m.displacementMapTransform),m.displacementScale.value=g.displacementScale,m.displacementBias.value=g.displacementBias),g.emissiveMap&&(m.emissiveMap.value=g.emissiveMap,n(g.emissiveMap,m.emissiveMapTransform)),g.specularMap&&(m.specularMap.value=g.specularMap,n(g.specularMap,m.specularMapTransform)),g.alphaTest>0&&(m.alphaTest.value=g.alphaTest);let v=t.get(g),S=v.envMap,_=v.envMapRotation;S&&(m.envMap.value=S,m.envMapRotation.value.setFromMatrix4(pG.makeRotationFromEuler(_)).transpose(),S.isCubeTexture&&S.isRenderTargetTexture===!1&&m.envMapRotation.value.premultiply(HC),m.reflectivity.value=g.reflectivity,m.ior.value=g.ior,m.refractionRatio.value=g.refractionRatio),g.lightMap&&(m.lightMap.value=g.lightMap,m.lightMapIntensity.value=g.lightMapIntensity,n(g.lightMap,m.lightMapTransform)),g.aoMap&&(m.aoMap.value=g.aoMap,m.aoMapIntensity.value=g.aoMapIntensity,n(g.aoMap,m.aoMapTransform))}function o(m,g){m.diffuse.value.copy(g.color),m.opacity.value=g.opacity,g.map&&(m.map.value=g.map,n(g.map,m.mapTransform))}function a(m,g){m.dashSize.value=g.dashSize,m.totalSize.value=g.dashSize+g.gapSize,m.scale.value=g.scale}function l(m,g,v,S){m.diffuse.value.copy(g.color),m.opacity.value=g.opacity,m.size.value=g.size*v,m.scale.value=S*.5,g.map&&(m.map.value=g.map,n(g.map,m.uvTransform)),g.alphaMap&&(m.alphaMap.value=g.alphaMap,n(g.alphaMap,m.alphaMapTransform)),g.alphaTest>0&&(m.alphaTest.value=g.alphaTest)}function c(m,g){m.diffuse.value.copy(g.color),m.opacity.value=g.opacity,m.rotation.value=g.rotation,g.map&&(m.map.value=g.map,n(g.map,m.mapTransform)),g.alphaMap&&(m.alphaMap.value=g.alphaMap,n(g.alphaMap,m.alphaMapTransform)),g.alphaTest>0&&(m.alphaTest.value=g.alphaTest)}function u(m,g){m.specular.value.copy(g.specular),m.shininess.value=Math.max(g.shininess,1e-4)}function h(m,g){g.gradientMap&&(m.gradientMap.value=g.gradientMap)}function f(m,g){m.metalness.value=g.metalness,g.metalnessMap&&(m.metalnessMap.value=g.metalnessMap,n(g.metalnessMap,m.metalnessMapTransform)),m.roughness.value=g.roughness,g.roughnessMap&&(m.roughnessMap.value=g.roughnessMap,n(g.roughnessMap,m.roughnessMapTransform)),g.envMap&&(m.envMapIntensity.value=g.envMapIntensity)}function d(m,g,v){m.ior.value=g.ior,g.diffuseRoughness>0&&(m.diffuseRoughness.value=g.diffuseRoughness,g.diffuseRoughnessMap&&(m.diffuseRoughnessMap.value=g.diffuseRoughnessMap,n(g.diffuseRoughnessMap,m.diffuseRoughnessMapTransform))),g.sheen>0&&(m.sheenColor.value.copy(g.sheenColor).multiplyScalar(g.sheen),m.sheenRoughness.value=g.sheenRoughness,g.sheenColorMap&&(m.sheenColorMap.value=g.sheenColorMap,n(g.sheenColorMap,m.sheenColorMapTransform)),g.sheenRoughnessMap&&(m.sheenRoughnessMap.value=g.sheenRoughnessMap,n(g.sheenRoughnessMap,m.sheenRoughnessMapTransform))),g.clearcoat>0&&(m.clearcoat.value=g.clearcoat,m.clearcoatRoughness.value=g.clearcoatRoughness,g.clearcoatMap&&(m.clearcoatMap.value=g.clearcoatMap,n(g.clearcoatMap,m.clearcoatMapTransform)),g.clearcoatRoughnessMap&&(m.clearcoatRoughnessMap.value=g.clearcoatRoughnessMap,n(g.clearcoatRoughnessMap,m.clearcoatRoughnessMapTransform)),g.clearcoatNormalMap&&(m.clearcoatNormalMap.value=g.clearcoatNormalMap,n(g.clearcoatNormalMap,m.clearcoatNormalMapTransform),m.clearcoatNormalScale.value.copy(g.clearcoatNormalScale),g.side===An&&m.clearcoatNormalScale.value.negate())),g.dispersion>0&&(m.dispersion.value=g.dispersion),g.retroreflectivity>0&&(m.retroreflectivity.value=g.retroreflectivity),g.iridescence>0&&(m.iridescence.value=g.iridescence,m.iridescenceIOR.value=g.iridescenceIOR,m.iridescenceThicknessMinimum.value=g.iridescenceThicknessMinimum,m.iridescenceThicknessMaximum.value=g.iridescenceThicknessMaximum,g.iridescenceMap&&(m.iridescenceMap.value=g.iridescenceMap,n(g.iridescenceMap,m.iridescenceMapTransform)),g.iridescenceThicknessMap&&(m.iridescenceThicknessMap.value=g.iridescenceThicknessMap,n(g.iridescenceThicknessMap,m.iridescenceThicknessMapTransform))),g.transmission>0&&(m.transmission.value=g.transmission,m.transmissionSamplerMap.value=v.texture,m.transmissionSamplerSize.value.set(v.width,v.height),g.transmissionMap&&(m.transmissionMap.value=g.transmissionMap,n(g.transmissionMap,m.transmissionMapTransform)),m.thickness.value=g.thickness,g.thicknessMap&&(m.thicknessMap.value=g.thicknessMap,n(g.thicknessMap,m.thicknessMapTransform)),m.attenuationDistance.value=g.attenuationDistance,m.attenuationColor.value.copy(g.attenuationColor)),g.anisotropy>0&&(m.anisotropyVector.value.set(g.anisotropy*Math.cos(g.anisotropyRotation),g.anisotropy*Math.sin(g.anisotropyRotation)),g.anisotropyMap&&(m.anisotropyMap.value=g.anisotropyMap,n(g.anisotropyMap,m.anisotropyMapTransform))),m.specularIntensity.value=g.specularIntensity,m.specularColor.value.copy(g.specularColor),g.specularColorMap&&(m.specularColorMap.value=g.specularColorMap,n(g.specularColorMap,m.specularColorMapTransform)),g.specularIntensityMap&&(m.specularIntensityMap.value=g.specularIntensityMap,n(g.specularIntensityMap,m.specularIntensityMapTransform))}function p(m,g){g.matcap&&(m.matcap.value=g.matcap)}function y(m,g){let v=t.get(g).light;m.referencePosition.value.setFromMatrixPosition(v.matrixWorld),m.nearDistance.value=v.shadow.camera.near,m.farDistance.value=v.shadow.camera.far}return{refreshFogUniforms:i,refreshMaterialUniforms:r}}function gG(e,t,n,i){let r={},s={};function o(v,S){let _=S.program;i.uniformBlockBinding(v,_,r[v.id])}function a(v,S){let _=r[v.id];_===void 0&&(p(v),_=l(v),r[v.id]=_,v.addEventListener("dispose",m));let M=S.program;i.updateUBOMapping(v,M);let b=t.render.frame;s[v.id]!==b&&(c(v),s[v.id]=b)}function l(v){let S=e.createBuffer(),_=v.__size,M=v.usage;return e.bindBuffer(e.UNIFORM_BUFFER,S),e.bufferData(e.UNIFORM_BUFFER,_,M),e.bindBuffer(e.UNIFORM_BUFFER,null),S}function c(v){let S=r[v.id],_=v.uniforms,M=v.__cache;e.bindBuffer(e.UNIFORM_BUFFER,S);for(let b=0,x=_.length;b<x;b++){let w=_[b];if(Array.isArray(w))for(let R=0,A=w.length;R<A;R++)u(w[R],b,R,M);else u(w,b,0,M)}e.bindBuffer(e.UNIFORM_BUFFER,null)}function u(v,S,_,M){if(f(v,S,_,M)===!0){let b=v.__offset,x=v.value;if(Array.isArray(x)){let w=0;for(let R=0;R<x.length;R++){let A=x[R],C=y(A,!0);h(A,v.__data,w),w+=C.storage/Float32Array.BYTES_PER_ELEMENT}}else h(x,v.__data,0);e.bufferSubData(e.UNIFORM_BUFFER,b,v.__data)}}function h(v,S,_){typeof v=="number"||typeof v=="boolean"?S[_]=v:v.isMatrix3?(S[_]=v.elements[0],S[_+1]=v.elements[1],S[_+2]=v.elements[2],S[_+3]=0,S[_+4]=v.elements[3],S[_+5]=v.elements[4],S[_+6]=v.elements[5],S[_+7]=0,S[_+8]=v.elements[6],S[_+9]=v.elements[7],S[_+10]=v.elements[8],S[_+11]=0):ArrayBuffer.isView(v)?S.set(v.subarray(0,S.length-_),_):v.toArray(S,_)}function f(v,S,_,M){let b=v.value,x=S+"_"+_;if(Array.isArray(b)){M[x]===void 0&&(M[x]=[]);let w=M[x],R=!1;for(let A=0;A<b.length;A++)d(b[A],w,A)===!0&&(R=!0);return R}return d(b,M,x)}function d(v,S,_){if(S[_]===void 0)return typeof v=="number"||typeof v=="boolean"?S[_]=v:ArrayBuffer.isView(v)?S[_]=v.slice():S[_]=v.clone(),!0;{let M=S[_];if(typeof v=="number"||typeof v=="boolean"){if(M!==v)return S[_]=v,!0}else{if(ArrayBuffer.isView(v))return!0;if(M.equals(v)===!1)return M.copy(v),!0}}return!1}function p(v){let S=v.uniforms,_=0,M=16;for(let x=0,w=S.length;x<w;x++){let R=Array.isArray(S[x])?S[x]:[S[x]];for(let A=0,C=R.length;A<C;A++){let I=R[A],N=Array.isArray(I.value)?I.value:[I.value],D=Array.isArray(S[x])||Array.isArray(I.value),P=_;for(let O=0,W=N.length;O<W;O++){let F=N[O],G=y(F,D),J=_%M,it=J%G.boundary,ct=J+it;_+=it,ct!==0&&M-ct<G.storage&&(_+=M-ct),O===0&&(P=_),_+=G.storage}let k=I.type==="int"?Int32Array:I.type==="uint"?Uint32Array:Float32Array;I.__data=new k((_-P)/Float32Array.BYTES_PER_ELEMENT),I.__offset=P}}let b=_%M;return b>0&&(_+=M-b),v.__size=_,v.__cache={},this}function y(v,S){let _={boundary:0,storage:0};return typeof v=="number"||typeof v=="boolean"?(_.boundary=4,_.storage=4):v.isVector2?(_.boundary=8,_.storage=8):v.isVector3||v.isColor?(_.boundary=16,_.storage=12):v.isVector4?(_.boundary=16,_.storage=16):v.isMatrix3?(_.boundary=16,_.storage=48):v.isMatrix4?(_.boundary=16,_.storage=64):v.isTexture?Ft("WebGLRenderer: Texture samplers can not be part of an uniforms group."):ArrayBuffer.isView(v)?(_.boundary=16,_.storage=v.byteLength):Ft("WebGLRenderer: Unsupported uniform value type.",v),S===!0&&(_.boundary=16,_.storage=Math.ceil(_.storage/16)*16),_}function m(v){let S=v.target;S.removeEventListener("dispose",m),e.deleteBuffer(r[S.id]),delete r[S.id],delete s[S.id]}function g(){for(let v in r)e.deleteBuffer(r[v]);r={},s={}}return{bind:o,update:a,dispose:g}}var yG=new Uint16Array([12469,15057,12620,14925,13266,14620,13807,14376,14323,13990,14545,13625,14713,13328,14840,12882,14931,12528,14996,12233,15039,11829,15066,11525,15080,11295,15085,10976,15082,10705,15073,10495,13880,14564,13898,14542,13977,14430,14158,14124,14393,13732,14556,13410,14702,12996,14814,12596,14891,12291,14937,11834,14957,11489,14958,11194,14943,10803,14921,10506,14893,10278,14858,9960,14484,14039,14487,14025,14499,13941,14524,13740,14574,13468,14654,13106,14743,12678,14818,12344,14867,11893,14889,11509,14893,11180,14881,10751,14852,10428,14812,10128,14765,9754,14712,9466,14764,13480,14764,13475,14766,13440,14766,13347,14769,13070,14786,12713,14816,12387,14844,11957,14860,11549,14868,11215,14855,10751,14825,10403,14782,10044,14729,9651,14666,9352,14599,9029,14967,12835,14966,12831,14963,12804,14954,12723,14936,12564,14917,12347,14900,11958,14886,11569,14878,11247,14859,10765,14828,10401,14784,10011,14727,9600,14660,9289,14586,8893,14508,8533,15111,12234,15110,12234,15104,12216,15092,12156,15067,12010,15028,11776,14981,11500,14942,11205,14902,10752,14861,10393,14812,9991,14752,9570,14682,9252,14603,8808,14519,8445,14431,8145,15209,11449,15208,11451,15202,11451,15190,11438,15163,11384,15117,11274,15055,10979,14994,10648,14932,10343,14871,9936,14803,9532,14729,9218,14645,8742,14556,8381,14461,8020,14365,7603,15273,10603,15272,10607,15267,10619,15256,10631,15231,10614,15182,10535,15118,10389,15042,10167,14963,9787,14883,9447,14800,9115,14710,8665,14615,8318,14514,7911,14411,7507,14279,7198,15314,9675,15313,9683,15309,9712,15298,9759,15277,9797,15229,9773,15166,9668,15084,9487,14995,9274,14898,8910,14800,8539,14697,8234,14590,7790,14479,7409,14367,7067,14178,6621,15337,8619,15337,8631,15333,8677,15325,8769,15305,8871,15264,8940,15202,8909,15119,8775,15022,8565,14916,8328,14804,8009,14688,7614,14569,7287,14448,6888,14321,6483,14088,6171,15350,7402,15350,7419,15347,7480,15340,7613,15322,7804,15287,7973,15229,8057,15148,8012,15046,7846,14933,7611,14810,7357,14682,7069,14552,6656,14421,6316,14251,5948,14007,5528,15356,5942,15356,5977,15353,6119,15348,6294,15332,6551,15302,6824,15249,7044,15171,7122,15070,7050,14949,6861,14818,6611,14679,6349,14538,6067,14398,5651,14189,5311,13935,4958,15359,4123,15359,4153,15356,4296,15353,4646,15338,5160,15311,5508,15263,5829,15188,6042,15088,6094,14966,6001,14826,5796,14678,5543,14527,5287,14377,4985,14133,4586,13869,4257,15360,1563,15360,1642,15358,2076,15354,2636,15341,3350,15317,4019,15273,4429,15203,4732,15105,4911,14981,4932,14836,4818,14679,4621,14517,4386,14359,4156,14083,3795,13808,3437,15360,122,15360,137,15358,285,15355,636,15344,1274,15322,2177,15281,2765,15215,3223,15120,3451,14995,3569,14846,3567,14681,3466,14511,3305,14344,3121,14037,2800,13753,2467,15360,0,15360,1,15359,21,15355,89,15346,253,15325,479,15287,796,15225,1148,15133,1492,15008,1749,14856,1882,14685,1886,14506,1783,14324,1608,13996,1398,13702,1183]),gr=null;function _G(){return gr===null&&(gr=new Pd(yG,16,16,Ls,Vi),gr.name="DFG_LUT",gr.minFilter=En,gr.magFilter=En,gr.wrapS=ur,gr.wrapT=ur,gr.generateMipmaps=!1,gr.needsUpdate=!0),gr}var zp=class{constructor(t={}){let{canvas:n=sC(),context:i=null,depth:r=!0,stencil:s=!1,alpha:o=!1,antialias:a=!1,premultipliedAlpha:l=!0,preserveDrawingBuffer:c=!1,powerPreference:u="default",failIfMajorPerformanceCaveat:h=!1,reversedDepthBuffer:f=!1,outputBufferType:d=ni}=t;this.isWebGLRenderer=!0;let p;if(i!==null){if(typeof WebGLRenderingContext<"u"&&i instanceof WebGLRenderingContext)throw new Error("THREE.WebGLRenderer: WebGL 1 is not supported since r163.");p=i.getContextAttributes().alpha}else p=o;let y=d,m=new Set([ip,np,ep]),g=new Set([ni,zi,al,Io,Qd,tp]),v=new Uint32Array(4),S=new Int32Array(4),_={textures:[],min:[],max:[],resolution:[],intensity:[]},M=null,b=null,x=[],w=[],R=null;this.domElement=n,this.debug={checkShaderErrors:!0,diagnostics:{keywords:!1},onShaderError:null},this.autoClear=!0,this.autoClearColor=!0,this.autoClearDepth=!0,this.autoClearStencil=!0,this.sortObjects=!0,this.clippingPlanes=[],this.localClippingEnabled=!1,this.toneMapping=pr,this.toneMappingExposure=1,this.transmissionResolutionScale=1;let A=this,C=!1,I=null,N=null,D=null,P=null;this._outputColorSpace=Zn;let k=0,O=0,W=null,F=-1,G=null,J=new ce,it=new ce,ct=null,$=new jt(0),lt=0,ht=n.width,st=n.height,tt=1,j=null,dt=null,ot=new ce(0,0,ht,st),Y=new ce(0,0,ht,st),Pt=!1,gt=new Ao,Dt=new Id,Nt=!1,Qt=!1,se=new _e,je=new z,xe=new ce,gn={background:null,fog:null,environment:null,overrideMaterial:null,isScene:!0},yn=!1;function Rn(){return W===null?tt:1}let V=i;function Pn(T,B){return n.getContext(T,B)}let me,ge,mt,Te,Ot,Gt,L,E,H,at,rt,yt,xt,et,nt,_t,At,U,Q,ut,pt,wt,St;try{let T={alpha:!0,depth:r,stencil:s,antialias:a,premultipliedAlpha:l,preserveDrawingBuffer:c,powerPreference:u,failIfMajorPerformanceCaveat:h};if("setAttribute"in n&&n.setAttribute("data-engine",`three.js r${"188"}`),n.addEventListener("webglcontextlost",Zt,!1),n.addEventListener("webglcontextrestored",Lt,!1),n.addEventListener("webglcontextcreationerror",Et,!1),V===null){let B="webgl2";if(V=Pn(B,T),V===null)throw Pn(B)?new Error("THREE.WebGLRenderer: Error creating WebGL context with your selected attributes."):new Error("THREE.WebGLRenderer: Error creating WebGL context.")}kt()}catch(T){throw n.removeEventListener("webglcontextlost",Zt,!1),n.removeEventListener("webglcontextrestored",Lt,!1),n.removeEventListener("webglcontextcreationerror",Et,!1),Bt("WebGLRenderer: "+T.message),T}function kt(){me=new R7(V),me.init(),pt=new fG(V,me),ge=new _7(V,me,t,pt),mt=new cG(V,me),ge.reversedDepthBuffer&&f&&mt.buffers.depth.setReversed(!0),N=V.createFramebuffer(),D=V.createFramebuffer(),P=V.createFramebuffer(),Te=new L7(V),Ot=new jV,Gt=new uG(V,me,mt,Ot,ge,pt,Te),L=new C7(A),E=new I8(V),wt=new g7(V,E),H=new P7(V,E,Te,wt),at=new D7(V,H,E,wt,Te),U=new N7(V,ge,Gt),nt=new x7(Ot),rt=new YV(A,L,me,ge,wt,nt),yt=new mG(A,Ot),xt=new KV,et=new iG(me),At=new m7(A,L,mt,at,p,l),_t=new lG(A,at,ge),St=new gG(V,Te,ge,mt),Q=new y7(V,me,Te),ut=new I7(V,me,Te),Te.programs=rt.programs,A.capabilities=ge,A.extensions=me,A.properties=Ot,A.renderLists=xt,A.shadowMap=_t,A.state=mt,A.info=Te}y!==ni&&(R=new U7(y,n.width,n.height,a,r,s));let ft=new Fv(A,V);this.xr=ft,this.getContext=function(){return V},this.getContextAttributes=function(){return V.getContextAttributes()},this.forceContextLoss=function(){let T=me.get("WEBGL_lose_context");T&&T.loseContext()},this.forceContextRestore=function(){let T=me.get("WEBGL_lose_context");T&&T.restoreContext()},this.getPixelRatio=function(){return tt},this.setPixelRatio=function(T){T===void 0||T===tt||(tt=T,this.setSize(ht,st,!1))},this.getSize=function(T){return T.set(ht,st)},this.setSize=function(T,B,Z=!0){if(ft.isPresenting){Ft("WebGLRenderer: Can't change size while VR device is presenting.");return}ht=T,st=B,n.width=Math.floor(T*tt),n.height=Math.floor(B*tt),Z===!0&&(n.style.width=T+"px",n.style.height=B+"px"),R!==null&&R.setSize(n.width,n.height),this.setViewport(0,0,T,B)},this.getDrawingBufferSize=function(T){return T.set(ht*tt,st*tt).floor()},this.setDrawingBufferSize=function(T,B,Z){ht=T,st=B,tt=Z,n.width=Math.floor(T*Z),n.height=Math.floor(B*Z),R!==null&&R.setSize(n.width,n.height),this.setViewport(0,0,T,B)},this.setEffects=function(T){if(y===ni){Bt("WebGLRenderer: setEffects() requires outputBufferType set to HalfFloatType or FloatType.");return}if(T){for(let B=0;B<T.length;B++)if(T[B].isOutputPass===!0){Ft("WebGLRenderer: OutputPass is not needed in setEffects(). Tone mapping and color space conversion are applied automatically.");break}}R.setEffects(T||[])},this.getCurrentViewport=function(T){return T.copy(J)},this.getViewport=function(T){return T.copy(ot)},this.setViewport=function(T,B,Z,X){T.isVector4?ot.set(T.x,T.y,T.z,T.w):ot.set(T,B,Z,X),mt.viewport(J.copy(ot).multiplyScalar(Rn()).round())},this.getScissor=function(T){return T.copy(Y)},this.setScissor=function(T,B,Z,X){T.isVector4?Y.set(T.x,T.y,T.z,T.w):Y.set(T,B,Z,X),mt.scissor(it.copy(Y).multiplyScalar(Rn()).round())},this.getScissorTest=function(){return Pt},this.setScissorTest=function(T){mt.setScissorTest(Pt=T)},this.setOpaqueSort=function(T){j=T},this.setTransparentSort=function(T){dt=T},this.getClearColor=function(T){return T.copy(At.getClearColor())},this.setClearColor=function(){At.setClearColor(...arguments)},this.getClearAlpha=function(){return At.getClearAlpha()},this.setClearAlpha=function(){At.setClearAlpha(...arguments)},this.clear=function(T=!0,B=!0,Z=!0){let X=0;if(T){let q=!1;if(W!==null){let vt=W.texture.format;q=m.has(vt)}if(q){let vt=W.texture.type,Ct=g.has(vt),bt=At.getClearColor(),Tt=At.getClearAlpha(),Ut=bt.r,Vt=bt.g,re=bt.b;Ct?(v[0]=Ut,v[1]=Vt,v[2]=re,v[3]=Tt,V.clearBufferuiv(V.COLOR,0,v)):(S[0]=Ut,S[1]=Vt,S[2]=re,S[3]=Tt,V.clearBufferiv(V.COLOR,0,S))}else X|=V.COLOR_BUFFER_BIT}B&&(X|=V.DEPTH_BUFFER_BIT,this.state.buffers.depth.setMask(!0)),Z&&(X|=V.STENCIL_BUFFER_BIT,this.state.buffers.stencil.setMask(4294967295)),X!==0&&V.clear(X)},this.clearColor=function(){this.clear(!0,!1,!1)},this.clearDepth=function(){this.clear(!1,!0,!1)},this.clearStencil=function(){this.clear(!1,!1,!0)},this.setNodesHandler=function(T){T.setRenderer(this),I=T},this.dispose=function(){n.removeEventListener("webglcontextlost",Zt,!1),n.removeEventListener("webglcontextrestored",Lt,!1),n.removeEventListener("webglcontextcreationerror",Et,!1),R!==null&&R.dispose(),At.dispose(),xt.dispose(),et.dispose(),Gt.dispose(),Ot.dispose(),L.dispose(),at.dispose(),H.dispose(),wt.dispose(),St.dispose(),rt.dispose(),ft.dispose(),ft.removeEventListener("sessionstart",Qv),ft.removeEventListener("sessionend",tb),Ds.stop()};function Zt(T){T.preventDefault(),Wc("WebGLRenderer: Context Lost."),C=!0}function Lt(){Wc("WebGLRenderer: Context Restored."),C=!1;let T=Te.autoReset,B=_t.enabled,Z=_t.autoUpdate,X=_t.needsUpdate,q=_t.type;kt(),Te.autoReset=T,_t.enabled=B,_t.autoUpdate=Z,_t.needsUpdate=X,_t.type=q}function Et(T){Bt("WebGLRenderer: A WebGL context could not be created. Reason: ",T.statusMessage)}function Kt(T){let B=T.target;B.removeEventListener("dispose",Kt),Ne(B)}function Ne(T){bi(T),Ot.remove(T)}function bi(T){let B=Ot.get(T).programs;B!==void 0&&(B.forEach(function(Z){rt.releaseProgram(Z)}),(T.isShaderMaterial||T.isNodeMaterial)&&rt.releaseShaderCache(T))}this.renderBufferDirect=function(T,B,Z,X,q,vt){B===null&&(B=gn);let Ct=q.isMesh&&q.matrixWorld.determinantAffine()<0,bt=OR(T,B,Z,X,q);mt.setMaterial(X,Ct);let Tt=Z.index,Ut=1;if(X.wireframe===!0){if(Tt=H.getWireframeAttribute(Z),Tt===void 0)return;Ut=2}let Vt=Z.drawRange,re=Z.attributes.position,It=Vt.start*Ut,ee=(Vt.start+Vt.count)*Ut;vt!==null&&(It=Math.max(It,vt.start*Ut),ee=Math.min(ee,(vt.start+vt.count)*Ut)),Tt!==null?(It=Math.max(It,0),ee=Math.min(ee,Tt.count)):re!=null&&(It=Math.max(It,0),ee=Math.min(ee,re.count));let Ae=ee-It;if(Ae<0||Ae===1/0)return;wt.setup(q,X,bt,Z,Tt);let ye,de=Q;if(Tt!==null&&(ye=E.get(Tt),de=ut,de.setIndex(ye)),q.isMesh)X.wireframe===!0?(mt.setLineWidth(X.wireframeLinewidth*Rn()),de.setMode(V.LINES)):de.setMode(V.TRIANGLES);else if(q.isLine){let sn=X.linewidth;sn===void 0&&(sn=1),mt.setLineWidth(sn*Rn()),q.isLineSegments?de.setMode(V.LINES):q.isLineLoop?de.setMode(V.LINE_LOOP):de.setMode(V.LINE_STRIP)}else q.isPoints?de.setMode(V.POINTS):q.isSprite&&de.setMode(V.TRIANGLES);if(q.isBatchedMesh)if(me.get("WEBGL_multi_draw"))de.renderMultiDraw(q._multiDrawStarts,q._multiDrawCounts,q._multiDrawCount);else{let sn=q._multiDrawStarts,Rt=q._multiDrawCounts,_n=q._multiDrawCount,le=Tt?E.get(Tt).bytesPerElement:1,Os=Ot.get(X).currentProgram.getUniforms();for(let on=0;on<_n;on++)Os.setValue(V,"_gl_DrawID",on),de.render(sn[on]/le,Rt[on])}else if(q.isInstancedMesh)de.renderInstances(It,Ae,q.count);else if(Z.isInstancedBufferGeometry){let sn=Z._maxInstanceCount!==void 0?Z._maxInstanceCount:1/0,Rt=Math.min(Z.instanceCount,sn);de.renderInstances(It,Ae,Rt)}else de.render(It,Ae)};function Jv(T,B,Z,X){I!==null&&T.isNodeMaterial&&I.setObject(X,T),Nt===!0&&nt.setState(T,Z,!1),T.transparent===!0&&T.side===dr&&T.forceSinglePass===!1?(T.side=An,T.needsUpdate=!0,pl(T,B,X),T.side=Ps,T.needsUpdate=!0,pl(T,B,X),T.side=dr):pl(T,B,X)}this.compile=function(T,B,Z=null){Z===null&&(Z=T),I!==null&&I.renderStart(T,B,Z),b=et.get(Z),b.init(B),w.push(b),Z.traverseVisible(function(q){q.isLight&&q.layers.test(B.layers)&&(b.pushLight(q),q.castShadow&&b.pushShadow(q))}),T!==Z&&T.traverseVisible(function(q){q.isLight&&q.layers.test(B.layers)&&(b.pushLight(q),q.castShadow&&b.pushShadow(q))}),b.setupLights(),I!==null&&I.updateLights(b.state.lightsArray),Qt=this.localClippingEnabled,Nt=nt.init(this.clippingPlanes,Qt),Nt===!0&&nt.setGlobalState(this.clippingPlanes,B),I!==null&&_t.render(b.state.shadowsArray,Z,B);let X=new Set;return T.traverse(function(q){if(!(q.isMesh||q.isPoints||q.isLine||q.isSprite))return;let vt=q.material;if(vt)if(Array.isArray(vt))for(let Ct=0;Ct<vt.length;Ct++){let bt=vt[Ct];Jv(bt,Z,B,q),X.add(bt)}else Jv(vt,Z,B,q),X.add(vt)}),b=w.pop(),I!==null&&I.renderEnd(),X},this.compileAsync=function(T,B,Z=null){let X=this.compile(T,B,Z);return new Promise(q=>{function vt(){if(X.forEach(function(Ct){let Tt=Ot.get(Ct).currentProgram;(Tt===void 0||Tt.isReady())&&X.delete(Ct)}),X.size===0){q(T);return}setTimeout(vt,10)}me.get("KHR_parallel_shader_compile")!==null?vt():setTimeout(vt,10)})};let om=null;function NR(T){om&&om(T)}function Qv(){Ds.stop()}function tb(){Ds.start()}let Ds=new NC;Ds.setAnimationLoop(NR),typeof self<"u"&&Ds.setContext(self),this.setAnimationLoop=function(T){om=T,ft.setAnimationLoop(T),T===null?Ds.stop():Ds.start()},ft.addEventListener("sessionstart",Qv),ft.addEventListener("sessionend",tb),this.render=function(T,B){if(B!==void 0&&B.isCamera!==!0){Bt("WebGLRenderer.render: camera is not an instance of THREE.Camera.");return}if(C===!0)return;I!==null&&I.renderStart(T,B);let Z=ft.enabled===!0&&ft.isPresenting===!0,X=R!==null&&(W===null||Z)&&R.begin(A,W);if(T.matrixWorldAutoUpdate===!0&&T.updateMatrixWorld(),B.parent===null&&B.matrixWorldAutoUpdate===!0&&B.updateMatrixWorld(),ft.enabled===!0&&ft.isPresenting===!0&&(R===null||R.isCompositing()===!1)&&(ft.cameraAutoUpdate===!0&&ft.updateCamera(B),B=ft.getCamera()),T.isScene===!0&&T.onBeforeRender(A,T,B,W),b=et.get(T,w.length),b.init(B),b.state.textureUnits=Gt.getTextureUnits(),w.push(b),se.multiplyMatrices(B.projectionMatrix,B.matrixWorldInverse),B.isArrayCamera?Dt.setFromArrayCamera(B):gt.setFromProjectionMatrix(se,yi,B.reversedDepth),Qt=this.localClippingEnabled,Nt=nt.init(this.clippingPlanes,Qt),M=xt.get(T,x.length),M.init(),x.push(M),this.info.render.frame++,ft.enabled===!0&&ft.isPresenting===!0){let Ct=A.xr.getDepthSensingMesh();Ct!==null&&am(Ct,B,-1/0,A.sortObjects)}am(T,B,0,A.sortObjects),M.finish(),I!==null&&I.updateLights(b.state.lightsArray),A.sortObjects===!0&&M.sort(j,dt),yn=ft.enabled===!1||ft.isPresenting===!1||ft.hasDepthSensing()===!1,yn&&At.addToRenderList(M,T),this.info.autoReset===!0&&this.info.reset(),Nt===!0&&nt.beginShadows();let q=b.state.shadowsArray;if(_t.render(q,T,B),Nt===!0&&nt.endShadows(),(X&&R.hasRenderPass())===!1){let Ct=M.opaque,bt=M.transmissive;if(b.setupLights(),B.isArrayCamera){let Tt=B.cameras;if(bt.length>0)for(let Ut=0,Vt=Tt.length;Ut<Vt;Ut++){let re=Tt[Ut];nb(Ct,bt,T,re)}yn&&At.render(T);for(let Ut=0,Vt=Tt.length;Ut<Vt;Ut++){let re=Tt[Ut];eb(M,T,re,re.viewport)}}else bt.length>0&&nb(Ct,bt,T,B),yn&&At.render(T),eb(M,T,B)}W!==null&&O===0&&(Gt.updateMultisampleRenderTarget(W),Gt.updateRenderTargetMipmap(W)),X&&R.end(A),T.isScene===!0&&T.onAfterRender(A,T,B),wt.resetDefaultState(),F=-1,G=null,w.pop(),w.length>0?(b=w[w.length-1],Gt.setTextureUnits(b.state.textureUnits),Nt===!0&&nt.setGlobalState(A.clippingPlanes,b.state.camera)):b=null,x.pop(),x.length>0?M=x[x.length-1]:M=null,I!==null&&I.renderEnd()};function am(T,B,Z,X){if(T.visible===!1)return;if(T.layers.test(B.layers)){if(T.isGroup)Z=T.renderOrder;else if(T.isLOD)T.autoUpdate===!0&&T.update(B);else if(T.isLight)b.pushLight(T),T.castShadow&&b.pushShadow(T);else if(T.isSprite){let Ct=B.isArrayCamera?Dt:gt;if(!T.frustumCulled||T.intersectsFrustum(Ct)){X&&xe.setFromMatrixPosition(T.matrixWorld).applyMatrix4(se);let bt=at.update(T),Tt=T.material;Tt.visible&&M.push(T,bt,Tt,Z,xe.z,null,B)}}else if(T.isMesh||T.isLine||T.isPoints){let Ct=B.isArrayCamera?Dt:gt;if(!T.frustumCulled||T.intersectsFrustum(Ct)){let bt=at.update(T),Tt=T.material;if(X&&(T.boundingSphere!==void 0?(T.boundingSphere===null&&T.computeBoundingSphere(),xe.copy(T.boundingSphere.center)):(bt.boundingSphere===null&&bt.computeBoundingSphere(),xe.copy(bt.boundingSphere.center)),xe.applyMatrix4(T.matrixWorld).applyMatrix4(se)),Array.isArray(Tt)){let Ut=bt.groups;for(let Vt=0,re=Ut.length;Vt<re;Vt++){let It=Ut[Vt],ee=Tt[It.materialIndex];ee&&ee.visible&&M.push(T,bt,ee,Z,xe.z,It,B)}}else Tt.visible&&M.push(T,bt,Tt,Z,xe.z,null,B)}}}let vt=T.children;for(let Ct=0,bt=vt.length;Ct<bt;Ct++)am(vt[Ct],B,Z,X)}function eb(T,B,Z,X){let{opaque:q,transmissive:vt,transparent:Ct}=T;b.setupLightsView(Z),Nt===!0&&nt.setGlobalState(A.clippingPlanes,Z),X&&mt.viewport(J.copy(X)),q.length>0&&Au(q,B,Z),vt.length>0&&Au(vt,B,Z),Ct.length>0&&Au(Ct,B,Z),mt.buffers.depth.setTest(!0),mt.buffers.depth.setMask(!0),mt.buffers.color.setMask(!0),mt.setPolygonOffset(!1)}function nb(T,B,Z,X){if((Z.isScene===!0?Z.overrideMaterial:null)!==null)return;if(b.state.transmissionRenderTarget[X.id]===void 0){let It=me.has("EXT_color_buffer_half_float")||me.has("EXT_color_buffer_float");b.state.transmissionRenderTarget[X.id]=new ti(1,1,{generateMipmaps:!0,type:It?Vi:ni,minFilter:Po,samples:Math.max(4,ge.samples),stencilBuffer:s,resolveDepthBuffer:!1,resolveStencilBuffer:!1,storeMultisampledDepthBuffer:!1,storeMultisampledStencilBuffer:!1,colorSpace:ie.workingColorSpace})}let vt=b.state.transmissionRenderTarget[X.id],Ct=X.viewport||J;vt.setSize(Ct.z*A.transmissionResolutionScale,Ct.w*A.transmissionResolutionScale);let bt=A.getRenderTarget(),Tt=A.getActiveCubeFace(),Ut=A.getActiveMipmapLevel();A.setRenderTarget(vt),A.getClearColor($),lt=A.getClearAlpha(),lt<1&&A.setClearColor(16777215,.5),A.clear(),yn&&At.render(Z);let Vt=A.toneMapping;A.toneMapping=pr;let re=X.viewport;if(X.viewport!==void 0&&(X.viewport=void 0),b.setupLightsView(X),Nt===!0&&nt.setGlobalState(A.clippingPlanes,X),Au(T,Z,X),Gt.updateMultisampleRenderTarget(vt),Gt.updateRenderTargetMipmap(vt),me.has("WEBGL_multisampled_render_to_texture")===!1){let It=!1;for(let ee=0,Ae=B.length;ee<Ae;ee++){let ye=B[ee],{object:de,geometry:sn,material:Rt,group:_n}=ye;if(Rt.side===dr&&de.layers.test(X.layers)){let le=Rt.side;Rt.side=An,Rt.needsUpdate=!0,ib(de,Z,X,sn,Rt,_n),Rt.side=le,Rt.needsUpdate=!0,It=!0}}It===!0&&(Gt.updateMultisampleRenderTarget(vt),Gt.updateRenderTargetMipmap(vt))}A.setRenderTarget(bt,Tt,Ut),A.setClearColor($,lt),re!==void 0&&(X.viewport=re),A.toneMapping=Vt}function Au(T,B,Z){let X=B.isScene===!0?B.overrideMaterial:null;for(let q=0,vt=T.length;q<vt;q++){let Ct=T[q],{object:bt,geometry:Tt,group:Ut}=Ct,Vt=Ct.material;Vt.allowOverride===!0&&X!==null&&(Vt=X),bt.layers.test(Z.layers)&&ib(bt,B,Z,Tt,Vt,Ut)}}function ib(T,B,Z,X,q,vt){I!==null&&q.isNodeMaterial&&I.setObject(T,q),T.onBeforeRender(A,B,Z,X,q,vt),T.modelViewMatrix.multiplyMatrices(Z.matrixWorldInverse,T.matrixWorld),T.normalMatrix.getNormalMatrix(T.modelViewMatrix),q.onBeforeRender(A,B,Z,X,T,vt),q.transparent===!0&&q.side===dr&&q.forceSinglePass===!1?(q.side=An,q.needsUpdate=!0,A.renderBufferDirect(Z,B,X,q,T,vt),q.side=Ps,q.needsUpdate=!0,A.renderBufferDirect(Z,B,X,q,T,vt),q.side=dr):A.renderBufferDirect(Z,B,X,q,T,vt),T.onAfterRender(A,B,Z,X,q,vt)}function rb(T){let B=0;for(let Z of T)Z.texture!==null&&B++;return B}function pl(T,B,Z){B.isScene!==!0&&(B=gn);let X=Ot.get(T),q=b.state.lights,vt=b.state.shadowsArray,Ct=q.state.version,bt=rt.getParameters(T,q.state,vt,B,Z,b.state.lightProbeGridArray),Tt=rt.getProgramCacheKey(bt),Ut=X.programs;X.environment=T.isMeshStandardMaterial||T.isMeshLambertMaterial||T.isMeshPhongMaterial?B.environment:null,X.fog=B.fog;let Vt=T.isMeshStandardMaterial||T.isMeshLambertMaterial&&!T.envMap||T.isMeshPhongMaterial&&!T.envMap;X.envMap=L.get(T.envMap||X.environment,Vt),X.envMapRotation=X.environment!==null&&T.envMap===null?B.environmentRotation:T.envMapRotation,Ut===void 0&&(T.addEventListener("dispose",Kt),Ut=new Map,X.programs=Ut,X.programVariants=new Map);let re=Ut.get(Tt);if(re!==void 0){if(X.currentProgram===re&&X.lightsStateVersion===Ct)return ob(T,bt),re}else bt.uniforms=rt.getUniforms(T),I!==null&&T.isNodeMaterial&&I.build(T,Z,bt),T.onBeforeCompile(bt,A),re=rt.acquireProgram(bt,Tt),Ut.set(Tt,re),X.uniforms=bt.uniforms;let It=X.uniforms;return(!T.isShaderMaterial&&!T.isRawShaderMaterial||T.clipping===!0)&&(It.clippingPlanes=nt.uniform),ob(T,bt),X.needsLights=FR(T),X.lightsStateVersion=Ct,X.needsLights&&(It.ambientLightColor.value=q.state.ambient,It.sunLights.value=q.state.sun,It.sunLightShadows.value=q.state.sunShadow,It.directionalLights.value=q.state.directional,It.directionalLightShadows.value=q.state.directionalShadow,It.spotLights.value=q.state.spot,It.spotLightShadows.value=q.state.spotShadow,It.rectAreaLights.value=q.state.rectArea,It.ltc_1.value=q.state.rectAreaLTC1,It.ltc_2.value=q.state.rectAreaLTC2,It.pointLights.value=q.state.point,It.pointLightShadows.value=q.state.pointShadow,It.hemisphereLights.value=q.state.hemi,It.sunShadowMatrix.value=q.state.sunShadowMatrix,It.sunShadowCascade.value=q.state.sunShadowCascade,It.directionalShadowMatrix.value=q.state.directionalShadowMatrix,It.spotLightMatrix.value=q.state.spotLightMatrix,It.spotLightMap.value=q.state.spotLightMap,It.pointShadowMatrix.value=q.state.pointShadowMatrix),X.numLightProbeGrids=rb(b.state.lightProbeGridArray),X.currentProgram=re,X.uniformsList=null,re}function DR(T,B,Z,X,q){let vt=Ot.get(T),Ct=vt.currentProgram.id+","+X+","+q,bt=vt.programVariants.get(Ct);return bt===void 0?(bt=pl(T,B,Z),vt.programVariants.set(Ct,bt)):(vt.currentProgram=bt,vt.uniformsList=null,vt.outputColorSpace=X,vt.toneMapping=q),bt}function sb(T){if(T.uniformsList===null){let B=T.currentProgram.getUniforms();T.uniformsList=ll.seqWithValue(B.seq,T.uniforms)}return T.uniformsList}function ob(T,B){let Z=Ot.get(T);Z.outputColorSpace=B.outputColorSpace,Z.batching=B.batching,Z.batchingColor=B.batchingColor,Z.instancing=B.instancing,Z.instancingColor=B.instancingColor,Z.instancingMorph=B.instancingMorph,Z.skinning=B.skinning,Z.morphTargets=B.morphTargets,Z.morphNormals=B.morphNormals,Z.morphColors=B.morphColors,Z.morphTargetsCount=B.morphTargetsCount,Z.numClippingPlanes=B.numClippingPlanes,Z.numIntersection=B.numClipIntersection,Z.vertexAlphas=B.vertexAlphas,Z.vertexTangents=B.vertexTangents,Z.toneMapping=B.toneMapping}function OR(T,B,Z,X,q){B.isScene!==!0&&(B=gn),Gt.resetTextureUnits();let vt=B.fog,Ct=X.isMeshStandardMaterial||X.isMeshLambertMaterial||X.isMeshPhongMaterial?B.environment:null,bt=W===null?A.outputColorSpace:W.isXRRenderTarget===!0?W.texture.colorSpace:ie.workingColorSpace,Tt=X.isMeshStandardMaterial||X.isMeshLambertMaterial&&!X.envMap||X.isMeshPhongMaterial&&!X.envMap,Ut=L.get(X.envMap||Ct,Tt),Vt=X.vertexColors===!0&&!!Z.attributes.color&&Z.attributes.color.itemSize===4,re=!!Z.attributes.tangent&&(!!X.normalMap||X.anisotropy>0),It=!!Z.morphAttributes.position,ee=!!Z.morphAttributes.normal,Ae=!!Z.morphAttributes.color,ye=pr;X.toneMapped&&(W===null||W.isXRRenderTarget===!0)&&(ye=A.toneMapping);let de=Z.morphAttributes.position||Z.morphAttributes.normal||Z.morphAttributes.color,sn=de!==void 0?de.length:0,Rt=Ot.get(X),_n=b.state.lights;if(Nt===!0&&(Qt===!0||T!==G)){let ve=T===G&&X.id===F;nt.setState(X,T,ve)}let le=!1,Os=!1;X.version===Rt.__version?Rt.needsLights&&Rt.lightsStateVersion!==_n.state.version||q.isBatchedMesh&&Rt.batching===!1||!q.isBatchedMesh&&Rt.batching===!0||q.isBatchedMesh&&Rt.batchingColor===!0&&q._colorsTexture===null||q.isBatchedMesh&&Rt.batchingColor===!1&&q._colorsTexture!==null||q.isInstancedMesh&&Rt.instancing===!1||!q.isInstancedMesh&&Rt.instancing===!0||q.isSkinnedMesh&&Rt.skinning===!1||!q.isSkinnedMesh&&Rt.skinning===!0||q.isInstancedMesh&&Rt.instancingColor===!0&&q.instanceColor===null||q.isInstancedMesh&&Rt.instancingColor===!1&&q.instanceColor!==null||q.isInstancedMesh&&Rt.instancingMorph===!0&&q.morphTexture===null||q.isInstancedMesh&&Rt.instancingMorph===!1&&q.morphTexture!==null||Rt.envMap!==Ut||X.fog===!0&&Rt.fog!==vt||Rt.numClippingPlanes!==void 0&&(Rt.numClippingPlanes!==nt.numPlanes||Rt.numIntersection!==nt.numIntersection)||Rt.vertexAlphas!==Vt||Rt.vertexTangents!==re||Rt.morphTargets!==It||Rt.morphNormals!==ee||Rt.morphColors!==Ae||Rt.morphTargetsCount!==sn||Rt.numLightProbeGrids!==rb(b.state.lightProbeGridArray)?le=!0:(Rt.outputColorSpace!==bt||Rt.toneMapping!==ye)&&(Os=!0):(le=!0,Rt.__version=X.version);let on=Rt.currentProgram;(le===!0||Os===!0)&&(on=Os===!0?DR(X,B,q,bt,ye):pl(X,B,q),I&&X.isNodeMaterial&&I.onUpdateProgram(X,on,Rt));let Cu=!1,Kr=!1,Us=!1,oe=on.getUniforms(),He=Rt.uniforms;if(mt.useProgram(on.program)&&(Cu=!0,Kr=!0,Us=!0),X.id!==F&&(F=X.id,Kr=!0),Cu||G!==T){mt.buffers.depth.getReversed()&&T.reversedDepth!==!0&&(T._reversedDepth=!0,T.updateProjectionMatrix()),oe.setValue(V,"projectionMatrix",T.projectionMatrix),oe.setValue(V,"viewMatrix",T.matrixWorldInverse);let Fe=oe.map.cameraPosition;Fe!==void 0&&Fe.setValue(V,je.setFromMatrixPosition(T.matrixWorld)),ge.logarithmicDepthBuffer&&oe.setValue(V,"logDepthBufFC",2/(Math.log(T.far+1)/Math.LN2)),(X.isMeshPhongMaterial||X.isMeshToonMaterial||X.isMeshLambertMaterial||X.isMeshBasicMaterial||X.isMeshStandardMaterial||X.isShaderMaterial)&&oe.setValue(V,"isOrthographic",T.isOrthographicCamera===!0),G!==T&&(G=T,Kr=!0,Us=!0)}if(Rt.needsLights&&(_n.state.sunShadowMap.length>0&&oe.setValue(V,"sunShadowMap",_n.state.sunShadowMap,Gt),_n.state.directionalShadowMap.length>0&&oe.setValue(V,"directionalShadowMap",_n.state.directionalShadowMap,Gt),_n.state.spotShadowMap.length>0&&oe.setValue(V,"spotShadowMap",_n.state.spotShadowMap,Gt),_n.state.pointShadowMap.length>0&&oe.setValue(V,"pointShadowMap",_n.state.pointShadowMap,Gt)),q.isSkinnedMesh){oe.setOptional(V,q,"bindMatrix"),oe.setOptional(V,q,"bindMatrixInverse");let ve=q.skeleton;ve&&(ve.boneTexture===null&&ve.computeBoneTexture(),oe.setValue(V,"boneTexture",ve.boneTexture,Gt))}q.isBatchedMesh&&(oe.setOptional(V,q,"batchingTexture"),oe.setValue(V,"batchingTexture",q._matricesTexture,Gt),oe.setOptional(V,q,"batchingIdTexture"),oe.setValue(V,"batchingIdTexture",q._indirectTexture,Gt),oe.setOptional(V,q,"batchingColorTexture"),q._colorsTexture!==null&&oe.setValue(V,"batchingColorTexture",q._colorsTexture,Gt));let Mi=Z.morphAttributes;if((Mi.position!==void 0||Mi.normal!==void 0||Mi.color!==void 0)&&U.update(q,Z,on),(Kr||Rt.receiveShadow!==q.receiveShadow)&&(Rt.receiveShadow=q.receiveShadow,oe.setValue(V,"receiveShadow",q.receiveShadow)),(X.isMeshStandardMaterial||X.isMeshLambertMaterial||X.isMeshPhongMaterial)&&X.envMap===null&&B.environment!==null&&(He.envMapIntensity.value=B.environmentIntensity),He.dfgLUT!==void 0&&(He.dfgLUT.value=_G()),Kr){if(oe.setValue(V,"toneMappingExposure",A.toneMappingExposure),Rt.needsLights&&UR(He,Us),vt&&X.fog===!0&&yt.refreshFogUniforms(He,vt),yt.refreshMaterialUniforms(He,X,tt,st,b.state.transmissionRenderTarget[T.id]),Rt.needsLights&&Rt.numLightProbeGrids>0){let ve=_,Fe=0;for(let Hi of b.state.lightProbeGridArray)Hi.texture!==null&&(ve.textures[Fe]=Hi.texture,ve.min[Fe]=Hi.boundingBox.min,ve.max[Fe]=Hi.boundingBox.max,ve.resolution[Fe]=Hi.resolution,ve.intensity[Fe]=Hi.intensity,Fe++);for(let Hi in ve)ve[Hi].length=Fe;He.probesSH.value=ve.textures,He.probesMin.value=ve.min,He.probesMax.value=ve.max,He.probesResolution.value=ve.resolution,He.probesIntensity.value=ve.intensity}ll.upload(V,sb(Rt),He,Gt)}if(X.isShaderMaterial&&X.uniformsNeedUpdate===!0&&(ll.upload(V,sb(Rt),He,Gt),X.uniformsNeedUpdate=!1),X.isSpriteMaterial&&oe.setValue(V,"center",q.center),oe.setValue(V,"modelViewMatrix",q.modelViewMatrix),oe.setValue(V,"normalMatrix",q.normalMatrix),oe.setValue(V,"modelMatrix",q.matrixWorld),X.uniformsGroups!==void 0){let ve=X.uniformsGroups;for(let Fe=0,Hi=ve.length;Fe<Hi;Fe++){let lb=ve[Fe];St.update(lb,on),St.bind(lb,on)}}return on}function UR(T,B){T.ambientLightColor.needsUpdate=B,T.sunLights.needsUpdate=B,T.sunLightShadows.needsUpdate=B,T.directionalLights.needsUpdate=B,T.directionalLightShadows.needsUpdate=B,T.pointLights.needsUpdate=B,T.pointLightShadows.needsUpdate=B,T.spotLights.needsUpdate=B,T.spotLightShadows.needsUpdate=B,T.rectAreaLights.needsUpdate=B,T.hemisphereLights.needsUpdate=B}function FR(T){return T.isMeshLambertMaterial||T.isMeshToonMaterial||T.isMeshPhongMaterial||T.isMeshStandardMaterial||T.isShadowMaterial||T.isShaderMaterial&&T.lights===!0}this.getActiveCubeFace=function(){return k},this.getActiveMipmapLevel=function(){return O},this.getRenderTarget=function(){return W},this.setRenderTargetTextures=function(T,B,Z){let X=Ot.get(T);X.__autoAllocateDepthBuffer=T.resolveDepthBuffer===!1,X.__autoAllocateDepthBuffer===!1&&(X.__useRenderToTexture=!1),Ot.get(T.texture).__webglTexture=B,Ot.get(T.depthTexture).__webglTexture=X.__autoAllocateDepthBuffer?void 0:Z,X.__hasExternalTextures=!0},this.setRenderTargetFramebuffer=function(T,B){let Z=Ot.get(T);Z.__webglFramebuffer=B,Z.__useDefaultFramebuffer=B===void 0},this.setRenderTarget=function(T,B=0,Z=0){W=T,k=B,O=Z;let X=null,q=!1,vt=!1;if(T){let bt=Ot.get(T);if(bt.__useDefaultFramebuffer!==void 0){mt.bindFramebuffer(V.FRAMEBUFFER,bt.__webglFramebuffer),J.copy(T.viewport),it.copy(T.scissor),ct=T.scissorTest,mt.viewport(J),mt.scissor(it),mt.setScissorTest(ct),F=-1;return}else if(bt.__webglFramebuffer===void 0)Gt.setupRenderTarget(T);else if(bt.__hasExternalTextures)Gt.rebindTextures(T,Ot.get(T.texture).__webglTexture,Ot.get(T.depthTexture).__webglTexture);else if(T.depthBuffer){let Vt=T.depthTexture;if(bt.__boundDepthTexture!==Vt){if(Vt!==null&&Ot.has(Vt)&&(T.width!==Vt.image.width||T.height!==Vt.image.height))throw new Error("THREE.WebGLRenderer: Attached DepthTexture is initialized to the incorrect size.");Gt.setupDepthRenderbuffer(T)}}let Tt=T.texture;(Tt.isData3DTexture||Tt.isDataArrayTexture||Tt.isCompressedArrayTexture)&&(vt=!0);let Ut=Ot.get(T).__webglFramebuffer;T.isWebGLCubeRenderTarget?(Array.isArray(Ut[B])?X=Ut[B][Z]:X=Ut[B],q=!0):T.samples>0&&Gt.useMultisampledRTT(T)===!1?X=Ot.get(T).__webglMultisampledFramebuffer:Array.isArray(Ut)?X=Ut[Z]:X=Ut,J.copy(T.viewport),it.copy(T.scissor),ct=T.scissorTest}else J.copy(ot).multiplyScalar(tt).round(),it.copy(Y).multiplyScalar(tt).round(),ct=Pt;if(Z!==0&&(X=N),mt.bindFramebuffer(V.FRAMEBUFFER,X)&&mt.drawBuffers(T,X),mt.viewport(J),mt.scissor(it),mt.setScissorTest(ct),q){let bt=Ot.get(T.texture);V.framebufferTexture2D(V.FRAMEBUFFER,V.COLOR_ATTACHMENT0,V.TEXTURE_CUBE_MAP_POSITIVE_X+B,bt.__webglTexture,Z)}else if(vt){let bt=B;for(let Tt=0;Tt<T.textures.length;Tt++){let Ut=Ot.get(T.textures[Tt]);V.framebufferTextureLayer(V.FRAMEBUFFER,V.COLOR_ATTACHMENT0+Tt,Ut.__webglTexture,Z,bt)}}else if(T!==null&&Z!==0){let bt=Ot.get(T.texture);V.framebufferTexture2D(V.FRAMEBUFFER,V.COLOR_ATTACHMENT0,V.TEXTURE_2D,bt.__webglTexture,Z)}F=-1};function ab(T){let B=Ot.get(T);return(B.__readFormat!==T.format||B.__readType!==T.type)&&(B.__readFormat=T.format,B.__readType=T.type,B.__formatReadable=ge.textureFormatReadable(T.format),B.__typeReadable=ge.textureTypeReadable(T.type)),B}this.readRenderTargetPixels=function(T,B,Z,X,q,vt,Ct,bt=0){if(!(T&&T.isWebGLRenderTarget)){Bt("WebGLRenderer.readRenderTargetPixels: renderTarget is not THREE.WebGLRenderTarget.");return}let Tt=Ot.get(T).__webglFramebuffer;if(T.isWebGLCubeRenderTarget&&Ct!==void 0&&(Tt=Tt[Ct]),Array.isArray(Tt)&&(Tt=Tt[0]),Tt){let Ut=mt.getBoundFramebuffer(V.READ_FRAMEBUFFER);mt.bindFramebuffer(V.READ_FRAMEBUFFER,Tt);try{let Vt=T.textures[bt],re=Vt.format,It=Vt.type;T.textures.length>1&&V.readBuffer(V.COLOR_ATTACHMENT0+bt);let ee=ab(Vt);if(ee.__formatReadable===!1){Bt("WebGLRenderer.readRenderTargetPixels: renderTarget is not in RGBA or implementation defined format.");return}if(ee.__typeReadable===!1){Bt("WebGLRenderer.readRenderTargetPixels: renderTarget is not in UnsignedByteType or implementation defined type.");return}B>=0&&B<=T.width-X&&Z>=0&&Z<=T.height-q&&V.readPixels(B,Z,X,q,pt.convert(re),pt.convert(It),vt)}finally{mt.bindFramebuffer(V.READ_FRAMEBUFFER,Ut)}}},this.readRenderTargetPixelsAsync=async function(T,B,Z,X,q,vt,Ct,bt=0){if(!(T&&T.isWebGLRenderTarget))throw new Error("THREE.WebGLRenderer.readRenderTargetPixels: renderTarget is not THREE.WebGLRenderTarget.");let Tt=Ot.get(T).__webglFramebuffer;if(T.isWebGLCubeRenderTarget&&Ct!==void 0&&(Tt=Tt[Ct]),Array.isArray(Tt)&&(Tt=Tt[0]),Tt)if(B>=0&&B<=T.width-X&&Z>=0&&Z<=T.height-q){let Ut=mt.getBoundFramebuffer(V.READ_FRAMEBUFFER);mt.bindFramebuffer(V.READ_FRAMEBUFFER,Tt);let Vt=T.textures[bt],re=Vt.format,It=Vt.type;T.textures.length>1&&V.readBuffer(V.COLOR_ATTACHMENT0+bt);let ee=ab(Vt);if(ee.__formatReadable===!1)throw new Error("THREE.WebGLRenderer.readRenderTargetPixelsAsync: renderTarget is not in RGBA or implementation defined format.");if(ee.__typeReadable===!1)throw new Error("THREE.WebGLRenderer.readRenderTargetPixelsAsync: renderTarget is not in UnsignedByteType or implementation defined type.");let Ae=V.createBuffer();V.bindBuffer(V.PIXEL_PACK_BUFFER,Ae),V.bufferData(V.PIXEL_PACK_BUFFER,vt.byteLength,V.STREAM_READ),V.readPixels(B,Z,X,q,pt.convert(re),pt.convert(It),0),V.bindBuffer(V.PIXEL_PACK_BUFFER,null),mt.bindFramebuffer(V.READ_FRAMEBUFFER,Ut);let ye=V.fenceSync(V.SYNC_GPU_COMMANDS_COMPLETE,0);return V.flush(),await aC(V,ye,4),V.bindBuffer(V.PIXEL_PACK_BUFFER,Ae),V.getBufferSubData(V.PIXEL_PACK_BUFFER,0,vt),V.bindBuffer(V.PIXEL_PACK_BUFFER,null),V.deleteBuffer(Ae),V.deleteSync(ye),vt}else throw new Error("THREE.WebGLRenderer.readRenderTargetPixelsAsync: requested read bounds are out of range.")},this.copyFramebufferToTexture=function(T,B=null,Z=0){let X=Math.pow(2,-Z),q=Math.floor(T.image.width*X),vt=Math.floor(T.image.height*X),Ct=B!==null?B.x:0,bt=B!==null?B.y:0;Gt.setTexture2D(T,0),mt.activeTexture(V.TEXTURE0),V.copyTexSubImage2D(V.TEXTURE_2D,Z,0,0,Ct,bt,q,vt),mt.unbindTexture()},this.copyTextureToTexture=function(T,B,Z=null,X=null,q=0,vt=0){let Ct,bt,Tt,Ut,Vt,re,It,ee,Ae,ye=T.isCompressedTexture?T.mipmaps[vt]:T.image;if(Z!==null)Ct=Z.max.x-Z.min.x,bt=Z.max.y-Z.min.y,Tt=Z.isBox3?Z.max.z-Z.min.z:1,Ut=Z.min.x,Vt=Z.min.y,re=Z.isBox3?Z.min.z:0;else{let oe=Math.pow(2,-q);Ct=Math.floor(T.width*oe),bt=Math.floor(T.height*oe),T.isDataArrayTexture?Tt=ye.depth:T.isData3DTexture?Tt=Math.floor(ye.depth*oe):Tt=1,Ut=0,Vt=0,re=0}X!==null?(It=X.x,ee=X.y,Ae=X.z):(It=0,ee=0,Ae=0);let de=pt.convert(B.format),sn=pt.convert(B.type),Rt;B.isData3DTexture?(Gt.setTexture3D(B,0),Rt=V.TEXTURE_3D):B.isDataArrayTexture||B.isCompressedArrayTexture?(Gt.setTexture2DArray(B,0),Rt=V.TEXTURE_2D_ARRAY):(Gt.setTexture2D(B,0),Rt=V.TEXTURE_2D),mt.activeTexture(V.TEXTURE0),mt.pixelStorei(V.UNPACK_FLIP_Y_WEBGL,B.flipY),mt.pixelStorei(V.UNPACK_PREMULTIPLY_ALPHA_WEBGL,B.premultiplyAlpha),mt.pixelStorei(V.UNPACK_ALIGNMENT,B.unpackAlignment);let _n=mt.getParameter(V.UNPACK_ROW_LENGTH),le=mt.getParameter(V.UNPACK_IMAGE_HEIGHT),Os=mt.getParameter(V.UNPACK_SKIP_PIXELS),on=mt.getParameter(V.UNPACK_SKIP_ROWS),Cu=mt.getParameter(V.UNPACK_SKIP_IMAGES);mt.pixelStorei(V.UNPACK_ROW_LENGTH,ye.width),mt.pixelStorei(V.UNPACK_IMAGE_HEIGHT,ye.height),mt.pixelStorei(V.UNPACK_SKIP_PIXELS,Ut),mt.pixelStorei(V.UNPACK_SKIP_ROWS,Vt),mt.pixelStorei(V.UNPACK_SKIP_IMAGES,re);let Kr=T.isDataArrayTexture||T.isData3DTexture,Us=B.isDataArrayTexture||B.isData3DTexture;if(T.isDepthTexture){let oe=Ot.get(T),He=Ot.get(B),Mi=Ot.get(oe.__renderTarget),ve=Ot.get(He.__renderTarget);mt.bindFramebuffer(V.READ_FRAMEBUFFER,Mi.__webglFramebuffer),mt.bindFramebuffer(V.DRAW_FRAMEBUFFER,ve.__webglFramebuffer);for(let Fe=0;Fe<Tt;Fe++)Kr&&(V.framebufferTextureLayer(V.READ_FRAMEBUFFER,V.COLOR_ATTACHMENT0,Ot.get(T).__webglTexture,q,re+Fe),V.framebufferTextureLayer(V.DRAW_FRAMEBUFFER,V.COLOR_ATTACHMENT0,Ot.get(B).__webglTexture,vt,Ae+Fe)),V.blitFramebuffer(Ut,Vt,Ut+Ct,Vt+bt,It,ee,It+Ct,ee+bt,V.DEPTH_BUFFER_BIT,V.NEAREST);mt.bindFramebuffer(V.READ_FRAMEBUFFER,null),mt.bindFramebuffer(V.DRAW_FRAMEBUFFER,null)}else if(q!==0||T.isRenderTargetTexture||Ot.has(T)){let oe=Ot.get(T),He=Ot.get(B);mt.bindFramebuffer(V.READ_FRAMEBUFFER,D),mt.bindFramebuffer(V.DRAW_FRAMEBUFFER,P);for(let Mi=0;Mi<Tt;Mi++)Kr?V.framebufferTextureLayer(V.READ_FRAMEBUFFER,V.COLOR_ATTACHMENT0,oe.__webglTexture,q,re+Mi):V.framebufferTexture2D(V.READ_FRAMEBUFFER,V.COLOR_ATTACHMENT0,V.TEXTURE_2D,oe.__webglTexture,q),Us?V.framebufferTextureLayer(V.DRAW_FRAMEBUFFER,V.COLOR_ATTACHMENT0,He.__webglTexture,vt,Ae+Mi):V.framebufferTexture2D(V.DRAW_FRAMEBUFFER,V.COLOR_ATTACHMENT0,V.TEXTURE_2D,He.__webglTexture,vt),q!==0?V.blitFramebuffer(Ut,Vt,Ut+Ct,Vt+bt,It,ee,It+Ct,ee+bt,V.COLOR_BUFFER_BIT,V.NEAREST):Us?V.copyTexSubImage3D(Rt,vt,It,ee,Ae+Mi,Ut,Vt,Ct,bt):V.copyTexSubImage2D(Rt,vt,It,ee,Ut,Vt,Ct,bt);mt.bindFramebuffer(V.READ_FRAMEBUFFER,null),mt.bindFramebuffer(V.DRAW_FRAMEBUFFER,null)}else Us?T.isDataTexture||T.isData3DTexture?V.texSubImage3D(Rt,vt,It,ee,Ae,Ct,bt,Tt,de,sn,ye.data):B.isCompressedArrayTexture?V.compressedTexSubImage3D(Rt,vt,It,ee,Ae,ye.width,ye.height,Tt,de,ye.data):V.texSubImage3D(Rt,vt,It,ee,Ae,Ct,bt,Tt,de,sn,ye):T.isDataTexture?V.texSubImage2D(V.TEXTURE_2D,vt,It,ee,Ct,bt,de,sn,ye.data):T.isCompressedTexture?V.compressedTexSubImage2D(V.TEXTURE_2D,vt,It,ee,ye.width,ye.height,de,ye.data):V.texSubImage2D(V.TEXTURE_2D,vt,It,ee,Ct,bt,de,sn,ye);mt.pixelStorei(V.UNPACK_ROW_LENGTH,_n),mt.pixelStorei(V.UNPACK_IMAGE_HEIGHT,le),mt.pixelStorei(V.UNPACK_SKIP_PIXELS,Os),mt.pixelStorei(V.UNPACK_SKIP_ROWS,on),mt.pixelStorei(V.UNPACK_SKIP_IMAGES,Cu),vt===0&&B.generateMipmaps===!0&&B.mipmapsAutoUpdate===!0&&V.generateMipmap(Rt),mt.unbindTexture()},this.initRenderTarget=function(T){Ot.get(T).__webglFramebuffer===void 0&&Gt.setupRenderTarget(T)},this.initTexture=function(T){T.isCubeTexture?Gt.setTextureCube(T,0):T.isData3DTexture?Gt.setTexture3D(T,0):T.isDataArrayTexture||T.isCompressedArrayTexture?Gt.setTexture2DArray(T,0):Gt.setTexture2D(T,0),mt.unbindTexture()},this.resetState=function(){k=0,O=0,W=null,mt.reset(),wt.reset()},typeof __THREE_DEVTOOLS__<"u"&&__THREE_DEVTOOLS__.dispatchEvent(new CustomEvent("observe",{detail:this}))}get coordinateSystem(){return yi}get outputColorSpace(){return this._outputColorSpace}set outputColorSpace(t){this._outputColorSpace=t;let n=this.getContext();n.drawingBufferColorSpace=ie._getDrawingBufferColorSpace(t),n.unpackColorSpace=ie._getUnpackColorSpace()}};Mt.line={worldUnits:{value:1},linewidth:{value:1},resolution:{value:new zt},dashOffset:{value:0},dashScale:{value:1},dashSize:{value:1},gapSize:{value:1}};Cn.line={uniforms:vu.merge([Mt.common,Mt.fog,Mt.line]),vertexShader:`
		#include <common>
		#include <color_pars_vertex>
		#include <fog_pars_vertex>
		#include <logdepthbuf_pars_vertex>
		#include <clipping_planes_pars_vertex>

		uniform float linewidth;
		uniform vec2 resolution;

		attribute vec3 instanceStart;
		attribute vec3 instanceEnd;

		attribute vec3 instanceColorStart;
		attribute vec3 instanceColorEnd;

		#ifdef WORLD_UNITS

			varying vec4 worldPos;
			varying vec3 worldStart;
			varying vec3 worldEnd;

			#ifdef USE_DASH

				varying vec2 vUv;

			#endif

		#else

			varying vec2 vUv;

		#endif

		#ifdef USE_DASH

			uniform float dashScale;
			attribute float instanceDistanceStart;
			attribute float instanceDistanceEnd;
			varying float vLineDistance;

		#endif

		float trimSegmentAlpha( const in vec4 start, const in vec4 end ) {

			// compute the interpolation factor needed to trim the segment so it terminates
			// between the camera plane and the near plane

			// conservative estimate of the near plane
			float a = projectionMatrix[ 2 ][ 2 ]; // 3nd entry in 3th column
			float b = projectionMatrix[ 3 ][ 2 ]; // 3nd entry in 4th column

			// we need different nearEstimate formula for reversed and default depth buffer
			// a is positive with a reversed depth buffer so it can be used for controlling the code flow
			float nearEstimate = ( a > 0.0 ) ? ( - b / ( a + 1.0 ) ) : ( - 0.5 * b / a );

			return ( nearEstimate - start.z ) / ( end.z - start.z );

		}

		void main() {

			#ifdef USE_COLOR

				vColor.xyz = ( position.y < 0.5 ) ? instanceColorStart : instanceColorEnd;

			#endif

			float aspect = resolution.x / resolution.y;

			// camera space
			vec4 start = modelViewMatrix * vec4( instanceStart, 1.0 );
			vec4 end = modelViewMatrix * vec4( instanceEnd, 1.0 );

			#ifdef USE_DASH

				float lineDistanceStart = dashScale * instanceDistanceStart;
				float lineDistanceEnd = dashScale * instanceDistanceEnd;

			#endif

			#ifdef WORLD_UNITS

				worldStart = start.xyz;
				worldEnd = end.xyz;

			#else

				vUv = uv;

			#endif

			// special case for perspective projection, and segments that terminate either in, or behind, the camera plane
			// clearly the gpu firmware has a way of addressing this issue when projecting into ndc space
			// but we need to perform ndc-space calculations in the shader, so we must address this issue directly
			// perhaps there is a more elegant solution -- WestLangley

			bool perspective = ( projectionMatrix[ 2 ][ 3 ] == - 1.0 ); // 4th entry in the 3rd column

			if ( perspective ) {

				if ( start.z < 0.0 && end.z >= 0.0 ) {

					float alpha = trimSegmentAlpha( start, end );
					end.xyz = mix( start.xyz, end.xyz, alpha );

					#ifdef USE_DASH

						lineDistanceEnd = mix( lineDistanceStart, lineDistanceEnd, alpha );

					#endif

				} else if ( end.z < 0.0 && start.z >= 0.0 ) {

					float alpha = trimSegmentAlpha( end, start );
					start.xyz = mix( end.xyz, start.xyz, alpha );

					#ifdef USE_DASH

						lineDistanceStart = mix( lineDistanceEnd, lineDistanceStart, alpha );

					#endif

				}

			}

			#ifdef USE_DASH

				vLineDistance = ( position.y < 0.5 ) ? lineDistanceStart : lineDistanceEnd;
				vUv = uv;

			#endif

			// clip space
			vec4 clipStart = projectionMatrix * start;
			vec4 clipEnd = projectionMatrix * end;

			// ndc space
			vec3 ndcStart = clipStart.xyz / clipStart.w;
			vec3 ndcEnd = clipEnd.xyz / clipEnd.w;

			// direction
			vec2 dir = ndcEnd.xy - ndcStart.xy;

			// account for clip-space aspect ratio
			dir.x *= aspect;
			dir = normalize( dir );

			#ifdef WORLD_UNITS

				vec3 worldDir = normalize( end.xyz - start.xyz );
				vec3 tmpFwd = perspective ? normalize( mix( start.xyz, end.xyz, 0.5 ) ) : vec3( 0.0, 0.0, - 1.0 );
				vec3 worldUp = normalize( cross( worldDir, tmpFwd ) );
				vec3 worldFwd = cross( worldDir, worldUp );
				worldPos = position.y < 0.5 ? start: end;

				// height offset
				float hw = linewidth * 0.5;
				worldPos.xyz += position.x < 0.0 ? hw * worldUp : - hw * worldUp;

				// don't extend the line if we're rendering dashes because we
				// won't be rendering the endcaps
				#ifndef USE_DASH

					// cap extension
					worldPos.xyz += position.y < 0.5 ? - hw * worldDir : hw * worldDir;

					// add width to the box
					worldPos.xyz += worldFwd * hw;

					// endcaps
					if ( position.y > 1.0 || position.y < 0.0 ) {

						worldPos.xyz -= worldFwd * 2.0 * hw;

					}

				#endif

				// project the worldpos
				vec4 clip = projectionMatrix * worldPos;

				// shift the depth of the projected points so the line
				// segments overlap neatly
				vec3 clipPose = ( position.y < 0.5 ) ? ndcStart : ndcEnd;

				// only shift the depth of vertices in front of the camera (#35137)
				if ( clip.w > 0.0 ) clip.z = clipPose.z * clip.w;

			#else

				vec2 offset = vec2( dir.y, - dir.x );
				// undo aspect ratio adjustment
				dir.x /= aspect;
				offset.x /= aspect;

				// sign flip
				if ( position.x < 0.0 ) offset *= - 1.0;

				// endcaps
				if ( position.y < 0.0 ) {

					offset += - dir;

				} else if ( position.y > 1.0 ) {

					offset += dir;

				}

				// adjust for linewidth
				offset *= linewidth;

				// adjust for clip-space to screen-space conversion // maybe resolution should be based on viewport ...
				offset /= resolution.y;

				// select end
				vec4 clip = ( position.y < 0.5 ) ? clipStart : clipEnd;

				// back to clip space
				offset *= clip.w;

				clip.xy += offset;

			#endif

			gl_Position = clip;

			vec4 mvPosition = ( position.y < 0.5 ) ? start : end; // this is an approximation

			#include <logdepthbuf_vertex>
			#include <clipping_planes_vertex>
			#include <fog_vertex>

		}
		`,fragmentShader:`
		uniform vec3 diffuse;
		uniform float opacity;
		uniform float linewidth;

		#ifdef USE_DASH

			uniform float dashOffset;
			uniform float dashSize;
			uniform float gapSize;

		#endif

		varying float vLineDistance;

		#ifdef WORLD_UNITS

			varying vec4 worldPos;
			varying vec3 worldStart;
			varying vec3 worldEnd;

			#ifdef USE_DASH

				varying vec2 vUv;

			#endif

		#else

			varying vec2 vUv;

		#endif

		#include <common>
		#include <color_pars_fragment>
		#include <fog_pars_fragment>
		#include <logdepthbuf_pars_fragment>
		#include <clipping_planes_pars_fragment>

		vec2 closestLineToLine(vec3 p1, vec3 p2, vec3 p3, vec3 p4) {

			float mua;
			float mub;

			vec3 p13 = p1 - p3;
			vec3 p43 = p4 - p3;

			vec3 p21 = p2 - p1;

			float d1343 = dot( p13, p43 );
			float d4321 = dot( p43, p21 );
			float d1321 = dot( p13, p21 );
			float d4343 = dot( p43, p43 );
			float d2121 = dot( p21, p21 );

			float denom = d2121 * d4343 - d4321 * d4321;

			float numer = d1343 * d4321 - d1321 * d4343;

			mua = numer / denom;
			mua = clamp( mua, 0.0, 1.0 );
			mub = ( d1343 + d4321 * ( mua ) ) / d4343;
			mub = clamp( mub, 0.0, 1.0 );

			return vec2( mua, mub );

		}

		void main() {

			float alpha = opacity;
			vec4 diffuseColor = vec4( diffuse, alpha );

			#include <clipping_planes_fragment>

			#ifdef USE_DASH

				if ( vUv.y < - 1.0 || vUv.y > 1.0 ) discard; // discard endcaps

				if ( mod( vLineDistance + dashOffset, dashSize + gapSize ) > dashSize ) discard; // todo - FIX

			#endif

			#ifdef WORLD_UNITS

				float len;

				if ( isOrthographic ) {

					// View rays are parallel to the z axis so the distance reduces to camera-space XY
					vec2 lineDir = worldEnd.xy - worldStart.xy;
					float t = clamp( dot( worldPos.xy - worldStart.xy, lineDir ) / dot( lineDir, lineDir ), 0.0, 1.0 );
					len = length( worldStart.xy + lineDir * t - worldPos.xy );

				} else {

					// Find the closest points on the view ray and the line segment
					vec3 rayEnd = normalize( worldPos.xyz ) * 1e5;
					vec3 lineDir = worldEnd - worldStart;
					vec2 params = closestLineToLine( worldStart, worldEnd, vec3( 0.0, 0.0, 0.0 ), rayEnd );

					vec3 p1 = worldStart + lineDir * params.x;
					vec3 p2 = rayEnd * params.y;
					vec3 delta = p1 - p2;
					len = length( delta );

				}

				float norm = len / linewidth;

				#ifndef USE_DASH

					#ifdef USE_ALPHA_TO_COVERAGE

						float dnorm = fwidth( norm );
						alpha = 1.0 - smoothstep( 0.5 - dnorm, 0.5 + dnorm, norm );

					#else

						if ( norm > 0.5 ) {

							discard;

						}

					#endif

				#endif

			#else

				#ifdef USE_ALPHA_TO_COVERAGE

					// artifacts appear on some hardware if a derivative is taken within a conditional
					float a = vUv.x;
					float b = ( vUv.y > 0.0 ) ? vUv.y - 1.0 : vUv.y + 1.0;
					float len2 = a * a + b * b;
					float dlen = fwidth( len2 );

					if ( abs( vUv.y ) > 1.0 ) {

						alpha = 1.0 - smoothstep( 1.0 - dlen, 1.0 + dlen, len2 );

					}

				#else

					if ( abs( vUv.y ) > 1.0 ) {

						float a = vUv.x;
						float b = ( vUv.y > 0.0 ) ? vUv.y - 1.0 : vUv.y + 1.0;
						float len2 = a * a + b * b;

						if ( len2 > 1.0 ) discard;

					}

				#endif

			#endif

			#include <logdepthbuf_fragment>
			#include <color_fragment>

			gl_FragColor = vec4( diffuseColor.rgb, alpha );

			#include <tonemapping_fragment>
			#include <colorspace_fragment>
			#include <fog_fragment>
			#include <premultiplied_alpha_fragment>

		}
		`};var fl=class extends pn{constructor(t){super({type:"LineMaterial",uniforms:vu.clone(Cn.line.uniforms),vertexShader:Cn.line.vertexShader,fragmentShader:Cn.line.fragmentShader,clipping:!0}),this.isLineMaterial=!0,this.setValues(t)}get color(){return this.uniforms.diffuse.value}set color(t){this.uniforms.diffuse.value=t}get worldUnits(){return"WORLD_UNITS"in this.defines}set worldUnits(t){t===!0!==this.worldUnits&&(this.needsUpdate=!0),t===!0?this.defines.WORLD_UNITS="":delete this.defines.WORLD_UNITS}get linewidth(){return this.uniforms.linewidth.value}set linewidth(t){this.uniforms.linewidth&&(this.uniforms.linewidth.value=t)}get dashed(){return"USE_DASH"in this.defines}set dashed(t){t===!0!==this.dashed&&(this.needsUpdate=!0),t===!0?this.defines.USE_DASH="":delete this.defines.USE_DASH}get dashScale(){return this.uniforms.dashScale.value}set dashScale(t){this.uniforms.dashScale.value=t}get dashSize(){return this.uniforms.dashSize.value}set dashSize(t){this.uniforms.dashSize.value=t}get dashOffset(){return this.uniforms.dashOffset.value}set dashOffset(t){this.uniforms.dashOffset.value=t}get gapSize(){return this.uniforms.gapSize.value}set gapSize(t){this.uniforms.gapSize.value=t}get opacity(){return this.uniforms.opacity.value}set opacity(t){this.uniforms&&(this.uniforms.opacity.value=t)}get resolution(){return this.uniforms.resolution.value}set resolution(t){this.uniforms.resolution.value.copy(t)}get alphaToCoverage(){return"USE_ALPHA_TO_COVERAGE"in this.defines}set alphaToCoverage(t){this.defines&&(t===!0!==this.alphaToCoverage&&(this.needsUpdate=!0),t===!0?this.defines.USE_ALPHA_TO_COVERAGE="":delete this.defines.USE_ALPHA_TO_COVERAGE)}};var WC=new Tn,Hp=new z,hl=class extends ou{constructor(){super(),this.isLineSegmentsGeometry=!0,this.type="LineSegmentsGeometry";let t=[-1,2,0,1,2,0,-1,1,0,1,1,0,-1,0,0,1,0,0,-1,-1,0,1,-1,0],n=[-1,2,1,2,-1,1,1,1,-1,-1,1,-1,-1,-2,1,-2],i=[0,2,1,2,3,1,2,4,3,4,5,3,4,6,5,6,7,5];this.setIndex(i),this.setAttribute("position",new Me(t,3)),this.setAttribute("uv",new Me(n,2))}applyMatrix4(t){let n=this.attributes.instanceStart,i=this.attributes.instanceEnd;return n!==void 0&&(n.applyMatrix4(t),i.applyMatrix4(t),n.needsUpdate=!0),this.boundingBox!==null&&this.computeBoundingBox(),this.boundingSphere!==null&&this.computeBoundingSphere(),this}setPositions(t){let n;t instanceof Float32Array?n=t:Array.isArray(t)&&(n=new Float32Array(t));let i=this.attributes.instanceStart;if(i!==void 0&&i.count===n.length/6)i.data.array=n,i.data.needsUpdate=!0;else{let r=new Ts(n,6,1);this.setAttribute("instanceStart",new Bi(r,3,0)),this.setAttribute("instanceEnd",new Bi(r,3,3))}return this.instanceCount=this.attributes.instanceStart.count,this.computeBoundingBox(),this.computeBoundingSphere(),this}setColors(t){let n;t instanceof Float32Array?n=t:Array.isArray(t)&&(n=new Float32Array(t));let i=this.attributes.instanceColorStart;if(i!==void 0&&i.count===n.length/6)i.data.array=n,i.data.needsUpdate=!0;else{let r=new Ts(n,6,1);this.setAttribute("instanceColorStart",new Bi(r,3,0)),this.setAttribute("instanceColorEnd",new Bi(r,3,3))}return this}fromWireframeGeometry(t){return this.setPositions(t.attributes.position.array),this}fromEdgesGeometry(t){return this.setPositions(t.attributes.position.array),this}fromMesh(t){return this.fromWireframeGeometry(new iu(t.geometry)),this}fromLineSegments(t){let n=t.geometry;return this.setPositions(n.attributes.position.array),this}computeBoundingBox(){this.boundingBox===null&&(this.boundingBox=new Tn);let t=this.attributes.instanceStart,n=this.attributes.instanceEnd;t!==void 0&&n!==void 0&&(this.boundingBox.setFromBufferAttribute(t),WC.setFromBufferAttribute(n),this.boundingBox.union(WC))}computeBoundingSphere(){this.boundingSphere===null&&(this.boundingSphere=new xi),this.boundingBox===null&&this.computeBoundingBox();let t=this.attributes.instanceStart,n=this.attributes.instanceEnd;if(t!==void 0&&n!==void 0){let i=this.boundingSphere.center;this.boundingBox.getCenter(i);let r=0;for(let s=0,o=t.count;s<o;s++)Hp.fromBufferAttribute(t,s),r=Math.max(r,i.distanceToSquared(Hp)),Hp.fromBufferAttribute(n,s),r=Math.max(r,i.distanceToSquared(Hp));this.boundingSphere.radius=Math.sqrt(r),isNaN(this.boundingSphere.radius)&&console.error("THREE.LineSegmentsGeometry.computeBoundingSphere(): Computed radius is NaN. The instanced position data is likely to have NaN values.",this)}}toJSON(){}};var kv=new ce,$C=new z,XC=new z,tn=new ce,en=new ce,yr=new ce,Bv=new z,zv=new _e,nn=new au,qC=new z,Wp=new Tn,$p=new xi,_r=new ce,xr,No;function YC(e,t,n){return _r.set(0,0,-t,1).applyMatrix4(e.projectionMatrix),_r.multiplyScalar(1/_r.w),_r.x=No/n.width,_r.y=No/n.height,_r.applyMatrix4(e.projectionMatrixInverse),_r.multiplyScalar(1/_r.w),Math.abs(Math.max(_r.x,_r.y))}function xG(e,t){let n=e.matrixWorld,i=e.geometry,r=i.attributes.instanceStart,s=i.attributes.instanceEnd,o=Math.min(i.instanceCount,r.count);for(let a=0,l=o;a<l;a++){nn.start.fromBufferAttribute(r,a),nn.end.fromBufferAttribute(s,a),nn.applyMatrix4(n);let c=new z,u=new z;xr.distanceSqToSegment(nn.start,nn.end,u,c),u.distanceTo(c)<No*.5&&t.push({point:u,pointOnLine:c,distance:xr.origin.distanceTo(u),object:e,face:null,faceIndex:a,uv:null,uv1:null})}}function vG(e,t,n){let i=t.projectionMatrix,s=e.material.resolution,o=e.matrixWorld,a=e.geometry,l=a.attributes.instanceStart,c=a.attributes.instanceEnd,u=Math.min(a.instanceCount,l.count),h=-t.near;xr.at(1,yr),yr.w=1,yr.applyMatrix4(t.matrixWorldInverse),yr.applyMatrix4(i),yr.multiplyScalar(1/yr.w),yr.x*=s.x/2,yr.y*=s.y/2,yr.z=0,Bv.copy(yr),zv.multiplyMatrices(t.matrixWorldInverse,o);for(let f=0,d=u;f<d;f++){if(tn.fromBufferAttribute(l,f),en.fromBufferAttribute(c,f),tn.w=1,en.w=1,tn.applyMatrix4(zv),en.applyMatrix4(zv),tn.z>h&&en.z>h)continue;if(tn.z>h){let S=tn.z-en.z,_=(tn.z-h)/S;tn.lerp(en,_)}else if(en.z>h){let S=en.z-tn.z,_=(en.z-h)/S;en.lerp(tn,_)}tn.applyMatrix4(i),en.applyMatrix4(i),tn.multiplyScalar(1/tn.w),en.multiplyScalar(1/en.w),tn.x*=s.x/2,tn.y*=s.y/2,en.x*=s.x/2,en.y*=s.y/2,nn.start.copy(tn),nn.start.z=0,nn.end.copy(en),nn.end.z=0;let y=nn.closestPointToPointParameter(Bv,!0);nn.at(y,qC);let m=xu.lerp(tn.z,en.z,y),g=m>=-1&&m<=1,v=Bv.distanceTo(qC)<No*.5;if(g&&v){nn.start.fromBufferAttribute(l,f),nn.end.fromBufferAttribute(c,f),nn.start.applyMatrix4(o),nn.end.applyMatrix4(o);let S=new z,_=new z;xr.distanceSqToSegment(nn.start,nn.end,_,S),n.push({point:_,pointOnLine:S,distance:xr.origin.distanceTo(_),object:e,face:null,faceIndex:f,uv:null,uv1:null})}}}var Su=class extends dn{constructor(t=new hl,n=new fl({color:Math.random()*16777215})){super(t,n),this.isLineSegments2=!0,this.type="LineSegments2"}computeLineDistances(){let t=this.geometry,n=t.attributes.instanceStart,i=t.attributes.instanceEnd,r=new Float32Array(2*n.count);for(let o=0,a=0,l=n.count;o<l;o++,a+=2)$C.fromBufferAttribute(n,o),XC.fromBufferAttribute(i,o),r[a]=a===0?0:r[a-1],r[a+1]=r[a]+$C.distanceTo(XC);let s=t.attributes.instanceDistanceStart;if(s!==void 0&&s.count===n.count)s.data.array=r,s.data.needsUpdate=!0;else{let o=new Ts(r,2,1);t.setAttribute("instanceDistanceStart",new Bi(o,1,0)),t.setAttribute("instanceDistanceEnd",new Bi(o,1,1))}return this}raycast(t,n){let i=this.material.worldUnits,r=t.camera;if(r===null&&!i&&console.error('LineSegments2: "Raycaster.camera" needs to be set in order to raycast against LineSegments2 while worldUnits is set to false.'),i===!1&&(this.material.resolution.x===0||this.material.resolution.y===0))return;let s=t.params.Line2!==void 0&&t.params.Line2.threshold||0;xr=t.ray;let o=this.matrixWorld,a=this.geometry,l=this.material;No=l.linewidth+s,a.boundingSphere===null&&a.computeBoundingSphere(),$p.copy(a.boundingSphere).applyMatrix4(o);let c;if(i)c=No*.5;else{let h=Math.max(r.near,$p.distanceToPoint(xr.origin));c=YC(r,h,l.resolution)}if($p.radius+=c,xr.intersectsSphere($p)===!1)return;a.boundingBox===null&&a.computeBoundingBox(),Wp.copy(a.boundingBox).applyMatrix4(o);let u;if(i)u=No*.5;else{let h=Math.max(r.near,Wp.distanceToPoint(xr.origin));u=YC(r,h,l.resolution)}Wp.expandByScalar(u),xr.intersectsBox(Wp)!==!1&&(i?xG(this,n):vG(this,r,n))}onBeforeRender(t){let n=this.material.uniforms;n&&n.resolution&&(t.getViewport(kv),this.material.uniforms.resolution.value.set(kv.z,kv.w))}};var jC={usual:.22,solid:.45},bG=[0,1,2,3,4,5,6,7,0,2,1,3,4,6,5,7,0,4,1,5,2,6,3,7],MG=[{light:.75,corners:[0,4,6,0,6,2,1,3,7,1,7,5]},{light:1,corners:[0,1,5,0,5,4,2,6,7,2,7,3]},{light:.85,corners:[0,2,3,0,3,1,4,5,7,4,7,6]}],ZC=new Map,Vv=class{constructor(t){this.origin=t}origin;positions=[];colours=[];add([t,n,i],r,s=1){let o=ZC.get(r)??new jt(r);ZC.set(r,o),this.positions.push(t-this.origin[0],n-this.origin[1],i-this.origin[2]),this.colours.push(o.r*s,o.g*s,o.b*s)}},Eu=class extends Vv{objects;constructor(t,n,i,r=!1){super(t),this.objects=[r?jC.solid:jC.usual,1].map((s,o)=>{let a=i(n*s);return Object.assign(a.material,{transparent:!0,depthWrite:r&&s===1,vertexColors:!0}),s<1&&(a.material.depthFunc=Za),Object.assign(a,{renderOrder:o,frustumCulled:!1,visible:!1})})}flush(){let{positions:t,colours:n}=this,i=this.objects[0]instanceof Su?new hl().setPositions(t).setColors(n):new Qe().setAttribute("position",new Me(t,3)).setAttribute("color",new Me(n,3));this.objects[0].geometry.dispose();for(let r of this.objects)Object.assign(r,{geometry:i,visible:t.length>0});[this.positions,this.colours]=[[],[]]}};function wG(e,t){return new pn({uniforms:{size:{value:e*Math.min(devicePixelRatio,2)},opacity:{value:t}},vertexShader:`
      uniform float size;
      varying vec3 tint;
      void main() {
        tint = color;
        gl_PointSize = size;
        vec4 seen = modelViewMatrix * vec4(position, 1.0);
        // A little nearer, so that the ground does not halve a dot that lies on it.
        gl_Position = projectionMatrix * vec4(seen.xyz * 0.99, 1.0);
      }`,fragmentShader:`
      uniform float opacity;
      varying vec3 tint;
      void main() {
        float radius = length(gl_PointCoord - 0.5) * 2.0;
        gl_FragColor = vec4(tint * (1.0 - 0.7 * smoothstep(0.6, 0.8, radius)), opacity * (1.0 - smoothstep(0.85, 1.0, radius)));
      }`})}var vr=class extends Jn{labels=[];pending=[];fills;lines;dots;constructor(t,{lineWidth:n,dotSize:i,opacity:r,fillOpacity:s}){super(),this.fills=new Eu(t,s,o=>new dn(void 0,new el({opacity:o})),s===1),this.lines=new Eu(t,r,o=>n>1?new Su(void 0,new fl({linewidth:n,opacity:o})):new Kc(void 0,new nl({opacity:o}))),this.dots=new Eu(t,r,o=>new Jc(new Qe,wG(i,o))),this.add(...this.fills.objects,...this.lines.objects,...this.dots.objects)}line(t,n,i){this.lines.add(t,i),this.lines.add(n,i)}dot(t,n){this.dots.add(t,n)}outline(t,n,i){for(let r of bG)this.lines.add(KC(t,n,r),i)}fill(t,n,i){for(let{light:r,corners:s}of MG)for(let o of s)this.fills.add(KC(t,n,o),i,r)}label(t){this.pending.push(t)}flush(){for(let t of[this.fills,this.lines,this.dots])t.flush();[this.labels,this.pending]=[this.pending,[]]}};function KC(e,t,n){let i=r=>(n>>r&1?Math.max:Math.min)(e[r],t[r]);return[i(0),i(1),i(2)]}var SG={chosen:300,other:50},EG=1e3,TG=2e3,AG=12e3,CG=200,RG=200;function tR(e,t){let n=new vr(t,{lineWidth:2,dotSize:9,opacity:1,fillOpacity:.22});return{name:"entities",sketches:[n],update:()=>{e.runs.forEach((r,s)=>{let o=Math.min(e.time,r.data.lastTick),a=new Set,l=0;for(let c of r.entities){let u=c.poseAt(o);if(!u)continue;let h=e.runs[1-s],d=h?.named.get(c.name)?.poseAt(Math.min(e.time,h.data.lastTick))?.position.every((S,_)=>S===u.position[_]);if(d&&s===1)continue;let p=d?Ru:e.colourOf(s,c,o),y=c.name===e.chosen,[m,g,v]=u.position;if(n.dot(u.position,p),(l++<CG||y)&&PG(n,u,p),y||s===0&&!a.has(c.kind)){let S=y&&!d?e.sided(s,c.name):c.name;n.label({text:S,position:[m,g+u.height,v],colour:p,rank:y?0:1})}a.add(c.kind);for(let{name:S,position:_}of y?c.markersAt(o):[])IG(n,u.position,_,p),n.dot(_,"#ffffff"),Math.hypot(_[0]-m,_[1]-g,_[2]-v)>u.width/2&&n.label({text:S,position:_,colour:"#ffffff",rank:2})}}),n.flush()}}}function PG(e,{position:[t,n,i],width:r,height:s,yaw:o},a){let l=r/2,c=[[t-l,n,i-l],[t+l,n+s,i+l]];e.fill(...c,a),e.outline(...c,a);let[u,h]=[o*Math.PI/180,n+s*.9];r<=s&&e.line([t,h,i],[t-Math.sin(u)*r,h,i+Math.cos(u)*r],a)}function IG(e,t,n,i){let r=2*Math.min(Math.ceil(Math.hypot(...t.map((o,a)=>n[a]-o))/2),40),s=o=>t.map((a,l)=>a+(n[l]-a)*o/r);for(let o=0;o<r;o+=2)e.line(s(o),s(o+1),i)}function JC(e,t,n,i){let r=Math.ceil(n.reduce((o,{first:a,last:l})=>o+l-a,0)/i),s=e.last-e.first<=RG&&r===1;for(let{side:o,entity:a,first:l,last:c}of n){let u=a.body.position(l);for(let h=l;h<c;){h=Math.min(h+r,c);let f=a.body.position(h);if(u&&f?.some((d,p)=>d!==u?.[p])){let d=e.colourOf(o,a,a.body.ticks[h]);t.line(u,f,d),s&&t.dot(f,d)}u=f}}t.flush()}function QC(e,t,n){return e.runs.flatMap((i,r)=>i.entities.filter(s=>s.body.ticks[0]<n&&(s.body.ticks.at(-1)??0)>t(s)).map(s=>({side:r,entity:s,first:Math.max(s.body.rowAt(t(s)),0),last:s.body.rowAt(n)})))}function eR(e,t){let n=QC(e,()=>e.first-1,e.last).filter(l=>l.last>l.first);if(n.length===0)return[];let i=n.reduce((l,{last:c})=>l+c,0),r=Math.min(Math.max(50/Math.sqrt(i),.2),.8),s=new vr(t,{lineWidth:i>EG?1:2,dotSize:4,opacity:r,fillOpacity:0});JC(e,s,n,AG);let o=new vr(t,{lineWidth:3,dotSize:7,opacity:1,fillOpacity:0});return[{name:"recent trails",sketches:[o],update:()=>{let c=QC(e,({name:u})=>e.tick-SG[u===e.chosen?"chosen":"other"],e.tick);JC(e,o,c,TG)}},{name:"whole paths",sketches:[s]}]}function Gv(e,t=!1){let n=e.filter(o=>o.hasNumbers("y")),i=Math.ceil(n.reduce((o,a)=>o+a.ticks.length,0)/2e3),r=[],s=0;for(let o of n){for(;s<o.ticks.length;s+=i){let a=o.position(s);if(!a)continue;let[l,c,u]=a;r.push(a),t&&r.push([l,c+(o.numbers("height")[s]||0),u])}s-=o.ticks.length}return r}function Hv(e,[t,n],i){return e.every((r,s)=>r>=t[s]-i&&r<=n[s]+i)}function nR({runs:e,data:{area:t}}){let n=e.flatMap(a=>a.entities.map(({body:l})=>l)),r=e.flatMap(a=>a.data.overlays).flatMap(a=>a.shapes).flatMap(({a,b:l})=>[a,l,[a[0],a[1],l[2]],[l[0],a[1],a[2]]]),s=n.map(a=>a.position(0)).filter(a=>a!==null),o=[...Gv(n,!0),...s,...r].filter(a=>Hv(a,t.focus,2));return o.length>s.length*3?o:[...o,...t.focus]}var iR=["#e8ecf4","#7dffb0","#ff8fd0","#ffd24a"],LG=200,NG=12,DG=10,OG=30;function sR(e,t){let[n,i=[]]=e.data.runs.map(a=>a.overlays),[r,s]=[n,i].map(a=>a.map(l=>JSON.stringify(l)));return[...n.map((a,l)=>({it:a,name:s.includes(r[l])?a.name:e.sided(0,a.name)})),...i.flatMap((a,l)=>r.includes(s[l])?[]:{it:a,name:e.sided(1,a.name)})].map(({it:a,name:l},c)=>UG(a,l,iR[c%iR.length],t))}function UG({name:e,shapes:t},n,i,r){let s=t.flatMap(p=>p.weight??[]),[o,a]=[Math.min(...s),Math.max(...s)],l=t.length<=NG,[c,u]=s.length>0?[.9,1]:[l?1:.5,.06],h=new vr(r,{lineWidth:l?2:1,dotSize:9,opacity:c,fillOpacity:u});if(t.forEach(({figure:p,a:y,b:m,label:g,weight:v},S)=>{let _=v===null?null:a>o?(v-o)/(a-o):1,M=_===null?i:FG(_);p==="Point"&&h.dot(y,M),p==="Line"&&h.line(y,m,M),p==="Box"&&_===null&&h.outline(y,m,M),p==="Box"&&h.fill(...rR(y,m,_===null?1:.3+.4*_),M);let b={Point:y,Line:rR(y,m,0)[0],Box:y.map((x,w)=>Math.max(x,m[w]))};g&&g!==e&&S<LG&&h.label({text:g,position:b[p],colour:M,rank:l?1:3})}),h.flush(),s.length===0)return{name:n,sketches:[h],key:Si(i)};let[,f=n,d]=/^(.+) \(([^()]+)\)$/.exec(n)??[];return{name:f,sketches:[h],key:Pu(o,a,d)}}function rR(e,t,n){let i=(r,s)=>r.map((o,a)=>o+(s[a]-o)*(1-n)/2);return[i(e,t),i(t,e)]}function FG(e){let t=e*(Fs.length-1),[n,i]=[Math.floor(t),Math.ceil(t)].map(r=>new jt(Fs[r]));return`#${n.lerp(i,t%1).getHexString()}`}function oR(e,t){let{min:n,max:i}=e.data.area.cells,r=new Map;for(let o of e.runs.flatMap(a=>a.events)){let{kind:a,title:l,table:c}=o,u=c.hasNumbers("x")?kG(o):[];if(!u.some(f=>f&&Hv(f,[n,i],1)))continue;let h=r.get(a)??{kind:a,title:l,colour:Jr(r.size+6),sources:[]};h.sources.push({table:c,positions:u}),r.set(a,h)}let s=[...r.values()];return s.length>0?[BG(e,s,t),...s.map(o=>zG(e,o,t))]:[]}function kG({table:e,namesCells:t}){return Array.from(e.ticks,(n,i)=>{let r=e.position(i);return r&&t?r.map(s=>s+.5):r})}function BG(e,t,n){let i=new vr(n,{lineWidth:1,dotSize:13,opacity:1,fillOpacity:0});return{name:"latest events",sketches:[i],update:()=>{for(let{kind:s,colour:o,sources:a}of t){let l=a.flatMap(({table:c,positions:u})=>{let[h,f]=[DG,0].map(d=>c.rowAt(e.tick-d)+1);return u.slice(Math.max(h,f-OG),f).filter(d=>d!==null)});for(let c of l)i.dot(c,o);l.length>0&&i.label({text:s,position:l[l.length-1],colour:o,rank:2})}i.flush()}}}function zG(e,{title:t,colour:n,sources:i},r){let s=i.some(({positions:u})=>u.length>500)?4:8,o=new vr(r,{lineWidth:1,dotSize:s,opacity:.8,fillOpacity:0}),a="",l=()=>{let u=i.map(({table:f})=>f.rowAt(e.tick)+1);if(String(u)===a)return;a=String(u);let h=i.flatMap(({positions:f},d)=>f.slice(0,u[d]));for(let f of h)f&&o.dot(f,n);o.flush()},c=e.runs.some(u=>u.changes.length+u.data.overlays.length>0);return{name:`every ${t}`,key:Si(n),sketches:[o],startsHidden:c,update:l}}var aR=[["^water$|bubble_column","#3f76d8"],["^lava$|magma|fire$","#ff7a26"],["lantern|torch|glowstone|lamp|shroomlight","#ffd875"],["^light_blue_","#5aaedc"],["^light_gray_","#9a9a94"],["^white_|quartz|snow|calcite|diorite|bone","#e4e7e8"],["^black_|blackstone|basalt|coal_block","#42424c"],["^gray_","#555a5f"],["^(brown_|terracotta)","#85583c"],["^(orange_|red_sand)|pumpkin|copper","#c8742f"],["^red_|poppy|rose|redstone($|_[^o])|tnt","#b2403a"],["^yellow_|dandelion|sunflower|gold_block|hay|sponge","#e3c240"],["^lime_|slime|melon","#7fc04a"],["^green_|cactus|kelp","#557a30"],["^cyan_|prismarine|warped","#3f948e"],["^blue_[^i]|lapis_block","#4350a8"],["^(purple|magenta)_|purpur|chorus|amethyst","#9a64ac"],["^pink_|cherry","#e29cb4"],["end_stone","#8f9075"],["obsidian|dragon_egg","#58457e"],["portal|gateway","#1d3a44"],["bedrock","#4b4c52"],["glass","#c4e4ee"],["ice$","#9cc0f4"],["leaves|vine|lily_pad","#43803a"],["grass_path|dirt_path","#9a8049"],["grass|fern|moss_|sapling|sugar_cane|bamboo|wheat|carrots|potatoes","#6ca24e"],["nether_brick","#6e3a42"],["netherrack|nether_|crimson","#8c403c"],["soul_|podzol|mud|mycelium","#5e4836"],["dirt|farmland","#866246"],["sand","#d6c994"],["_log|_wood|_stem|spruce|dark_oak","#6b5033"],["oak|birch|jungle|acacia|planks|chest|ladder|crafting|bookshelf|barrel","#b08d57"],["deepslate|tuff","#56575e"],["^brick|granite","#9c6552"],["iron_[^o]|anvil|hopper|cauldron|chain|rail|cobweb","#a9adb3"],["smooth_stone|clay","#9b9ea4"],["stone|_ore|andesite|gravel|furnace|piston|dispenser|dropper|spawner","#808288"]];var GG=aR.map(([e,t])=>[new RegExp(e),t]);function lR(e){let t=GG.find(([n])=>n.test(e));return t?new jt(t[1]):new jt().setHSL(fb(e),.3,.52)}function cR(e){return/^water$|glass|^ice$|barrier|iron_bars|cobweb/.test(e)}var HG=[.36,0,.36,.64,.4,.64],Xp=class{constructor({cells:{min:t,max:n}},i){this.data=i;this.size=t.map((r,s)=>n[s]-r+1),this.cells=new Uint16Array(this.size[0]*this.size[1]*this.size[2]);for(let r=0,s=0;r<i.stretches.length;r+=2){let o=s+i.stretches[r+1];this.cells.fill(i.stretches[r],s,o),s=o}this.looks=i.palette.map(({name:r,boxes:s},o)=>({colour:lR(r),isSeeThrough:cR(r),boxes:o>0&&s?.length===0?[HG]:s})),this.opaque=Uint8Array.from(this.looks,r=>+(!r.boxes&&!r.isSeeThrough))}data;size;cells;looks;opaque;applied=0;at(t,n,i){let[r,s,o]=this.size;return t>=0&&n>=0&&i>=0&&t<r&&n<s&&i<o?this.cells[(n*o+i)*r+t]:0}seek(t,n){let{changes:i}=this.data,[r,,s]=this.size,o=(a,l)=>{this.cells[a]=l,n([a%r,Math.floor(a/r/s),Math.floor(a/r)%s])};for(;i[this.applied]?.[0]<=t;this.applied++)o(i[this.applied][1],i[this.applied][3]);for(;i[this.applied-1]?.[0]>t;this.applied--)o(i[this.applied-1][1],i[this.applied-1][2])}isCovered(t){let[n,i,r]=t.map(Math.floor);for(let s=Math.max(i+1,0);s<this.size[1];s++)if(this.opaque[this.at(n,s,r)])return!0;return!1}};var rn=32,qp=rn+2,Do=[1,qp*qp,qp],WG=[[.66,.78],[.5,1],[.6,.86]],$G=[1,.82,.7,.58],XG=.5,uR=256,dl=new Uint16Array(qp**3),Yp=new Int32Array(rn*rn),jp=class{positions=[];colours=[];indices=[];add(t,n,i,r,{colour:s},o){let[a,l]=[(t+1)%3,(t+2)%3],c=this.positions.length/3,u=f=>$G[o>>2*f&3];for(let f=0;f<4;f++){let d=[0,0,0];d[t]=(n?r:i)[t],d[a]=(f&1?r:i)[a],d[l]=(f&2?r:i)[l];let p=WG[t][n]*u(f)*(o&uR?XG:1);this.positions.push(d[0],d[1],d[2]),this.colours.push(s.r*p,s.g*p,s.b*p)}let h=u(0)+u(3)>=u(1)+u(2)?[0,1,3,0,3,2]:[0,1,2,1,3,2];for(let f of n?h:h.reverse())this.indices.push(c+f)}geometry(){return this.indices.length===0?null:new Qe().setAttribute("position",new Me(this.positions,3)).setAttribute("color",new Me(this.colours,3)).setIndex(this.indices)}};function fR(e,t,n){let i=t.map((s,o)=>Math.min(rn,(o===1?n:e.size[o])-s)),r=[new jp,new jp];if(i[1]>0&&qG(e,t,i,n,r))for(let s=0;s<3;s++)for(let o=0;o<2;o++)for(let a=0;a<i[s];a++){let l=s===1&&o===1&&t[1]+a+1===n;jG(e,i,s,o,a,l?(u,h)=>e.opaque[e.at(t[0]+h,n,t[2]+u)]===1:null)&&ZG(e,t,i,s,o,a,r)}return r.map(s=>s.geometry())}function qG(e,t,n,i,r){let s=!1;for(let o=-1;o<=n[1];o++)for(let a=-1;a<=n[2];a++)for(let l=-1;l<=n[0];l++){let c=t[1]+o<i?e.at(t[0]+l,t[1]+o,t[2]+a):0,u=e.looks[c];dl[l+1+(o+1)*Do[1]+(a+1)*Do[2]]=u.boxes?0:c,!(c===0||Math.min(l,o,a)<0||l===n[0]||o===n[1]||a===n[2])&&(s=!0,u.boxes&&YG(u,[t[0]+l,t[1]+o,t[2]+a],r))}return s}function YG(e,t,n){for(let i of e.boxes??[]){let[r,s]=[0,3].map(o=>t.map((a,l)=>a+i[o+l]));for(let o=0;o<6;o++)n[Number(e.isSeeThrough)].add(o>>1,o&1,r,s,e,0)}}function jG({opaque:e},t,n,i,r,s){let[o,a]=[(n+1)%3,(n+2)%3],[l,c,u]=[Do[o],Do[a],i?Do[n]:-Do[n]],h=!1;for(let f=0;f<t[a];f++)for(let d=0;d<t[o];d++){let p=(r+1)*Do[n]+(d+1)*l+(f+1)*c,y=dl[p],m=dl[p+u];if(y===0||m===y||e[m])continue;let g=s?.(d,f)?uR:0;for(let v=0;v<4;v++){let S=v&1?l:-l,_=v&2?c:-c,M=e[dl[p+u+S]]+e[dl[p+u+_]];g|=(M===2?3:M+e[dl[p+u+S+_]])<<2*v}Yp[f*rn+d]=y<<9|g,h=!0}return h}function ZG(e,t,n,i,r,s,o){let[a,l]=[(i+1)%3,(i+2)%3];for(let c=0;c<n[l];c++)for(let u=0;u<n[a];u++){let h=Yp[c*rn+u];if(h===0)continue;let[f,d]=[1,0];for(;u+f<n[a]&&Yp[c*rn+u+f]===h;)f++;for(;c+d<n[l];d++){let g=Yp.subarray((c+d)*rn+u,(c+d)*rn+u+f);if(g.some(v=>v!==h))break;g.fill(0)}let[p,y]=[[...t],[...t]];[p[i],p[a],p[l]]=[p[i]+s,p[a]+u,p[l]+c],[y[i],y[a],y[l]]=[p[i]+1,p[a]+f,p[l]+d];let m=e.looks[h>>9];o[Number(m.isSeeThrough)].add(i,r,p,y,m,h&511)}}var KG=40;function hR(e){return new pn({vertexColors:!0,transparent:e<1,depthWrite:e===1,polygonOffset:!0,polygonOffsetFactor:1,polygonOffsetUnits:1,uniforms:{opacity:{value:e}},vertexShader:`
      varying vec3 tint;
      varying vec3 place;
      void main() {
        tint = color;
        place = position;
        gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
      }`,fragmentShader:`
      uniform float opacity;
      varying vec3 tint;
      varying vec3 place;
      void main() {
        vec3 pixel = fwidth(place);
        vec3 along = step(max(pixel.x, max(pixel.y, pixel.z)) * 0.02, pixel);
        vec3 cell = floor(place + 0.01 * (1.0 - along));
        float grain = fract(sin(dot(cell, vec3(12.99, 78.23, 37.72))) * 43758.5) - 0.5;
        vec3 seams = along * (1.0 - smoothstep(0.0, 1.2, abs(fract(place + 0.5) - 0.5) / (pixel + 1e-6)));
        float nearness = 1.0 - smoothstep(0.04, 0.3, length(pixel));
        float seam = max(seams.x, max(seams.y, seams.z)) * nearness;
        gl_FragColor = vec4(tint * (0.7 + 0.035 * grain - 0.12 * seam), opacity);
      }`})}var JG=[hR(1),hR(.45)],Zp=class extends Jn{constructor(n){super();this.grid=n;this.cut=n.size[1];for(let i=0;i<n.size[1];i+=rn)for(let r=0;r<n.size[2];r+=rn)for(let s=0;s<n.size[0];s+=rn){let o={corner:[s,i,r],meshes:[]};this.pieces.set(dR(s,i,r),o),this.stale.add(o)}}grid;pieces=new Map;stale=new Set;cut;update(n,i){this.grid.seek(n,([a,l,c])=>{for(let u=0;u<8;u++){let h=this.pieces.get(dR(a+(u&1)*2-1,l+(u&2)-1,c+(u&4)/2-1));h&&this.stale.add(h)}});let[r,s]=[Math.min(i,this.cut),Math.max(i,this.cut)];for(let a of r<s?this.pieces.values():[])a.corner[1]<=s&&a.corner[1]+rn>=r&&this.stale.add(a);this.cut=i;let o=performance.now()+KG;for(let a of this.stale){if(performance.now()>o)return!1;this.rebuild(a)}return!0}rebuild(n){for(let r of n.meshes)r.removeFromParent().geometry.dispose();let i=fR(this.grid,n.corner,this.cut);n.meshes=i.flatMap((r,s)=>r?new dn(r,JG[s]):[]);for(let r of n.meshes)this.add(r);this.stale.delete(n)}};function dR(e,t,n){return(Math.floor(t/rn)*1024+Math.floor(n/rn))*1024+Math.floor(e/rn)}var QG=20,Kp=class extends Jn{constructor(n,i){super();this.playback=n;let{area:r,runs:s}=n.data,o=!n.isPair||JSON.stringify(s[0].blocks)===JSON.stringify(s[1].blocks);this.terrains=s.slice(0,o?1:2).map(u=>new Zp(new Xp(r,u.blocks))),this.add(...this.terrains);let{grid:a}=this.terrains[0],l=tH(n,a);this.cut=K("input",{type:"range",min:0,max:a.size[1],value:l,"aria-label":"Cut-away height"}),this.cut.addEventListener("input",i);let c=ri("Blocks of",Wi,0,u=>{this.side=u,i()});this.controls=[K("label",{class:"cut"},this.cutText,this.cut),!o&&Gn("Blocks of",c)]}playback;controls;terrains;side=0;cut;cutText=K("output");update(){let[n,{min:i}]=[this.cut.valueAsNumber,this.playback.data.area.cells],r=this.cut.value===this.cut.max?"Cut away: nothing":`Cut away above y ${i[1]+n-1}`;return Bo(this.cutText,r),this.cut.ariaValueText=r,this.terrains.forEach((s,o)=>{s.visible=o===this.side}),this.terrains[this.side].update(this.playback.tick,n)}};function tH({runs:[e],data:{area:t}},n){let i=[...e.entities.map(({body:l})=>l),...e.events.map(({table:l})=>l)],r=Gv(i).map(l=>l.map((c,u)=>c-t.cells.min[u])),s=r.filter(l=>n.isCovered(l)).map(([,l])=>Math.floor(l));s.sort((l,c)=>l-c);let[o,a]=[.2,.8].map(l=>s[Math.floor(s.length*l)]);return s.length>r.length/2&&a-o<QG?a+1:n.size[1]}var pR={type:"change"},$v={type:"start"},gR={type:"end"},Jp=new Ms,mR=new Kn,eH=Math.cos(70*xu.DEG2RAD),Ge=new z,Vn=2*Math.PI,ue={NONE:-1,ROTATE:0,DOLLY:1,PAN:2,TOUCH_ROTATE:3,TOUCH_PAN:4,TOUCH_DOLLY_PAN:5,TOUCH_DOLLY_ROTATE:6},Wv=1e-6,Qp=class extends lu{constructor(t,n=null){super(t,n),this.state=ue.NONE,this.target=new z,this.cursor=new z,this.minDistance=0,this.maxDistance=1/0,this.minZoom=0,this.maxZoom=1/0,this.minTargetRadius=0,this.maxTargetRadius=1/0,this.minPolarAngle=0,this.maxPolarAngle=Math.PI,this.minAzimuthAngle=-1/0,this.maxAzimuthAngle=1/0,this.enableDamping=!1,this.dampingFactor=.05,this.enableZoom=!0,this.zoomSpeed=1,this.enableRotate=!0,this.rotateSpeed=1,this.keyRotateSpeed=1,this.enablePan=!0,this.panSpeed=1,this.screenSpacePanning=!0,this.keyPanSpeed=7,this.zoomToCursor=!1,this.autoRotate=!1,this.autoRotateSpeed=2,this.keys={LEFT:"ArrowLeft",UP:"ArrowUp",RIGHT:"ArrowRight",BOTTOM:"ArrowDown"},this.mouseButtons={LEFT:Cs.ROTATE,MIDDLE:Cs.DOLLY,RIGHT:Cs.PAN},this.touches={ONE:Rs.ROTATE,TWO:Rs.DOLLY_PAN},this.target0=this.target.clone(),this.position0=this.object.position.clone(),this.zoom0=this.object.zoom,this._cursorStyle="",this._domElementKeyEvents=null,this._lastPosition=new z,this._lastQuaternion=new Qn,this._lastTargetPosition=new z,this._quat=new Qn().setFromUnitVectors(t.up,new z(0,1,0)),this._quatInverse=this._quat.clone().invert(),this._spherical=new As,this._sphericalDelta=new As,this._scale=1,this._panOffset=new z,this._rotateStart=new zt,this._rotateEnd=new zt,this._rotateDelta=new zt,this._panStart=new zt,this._panEnd=new zt,this._panDelta=new zt,this._dollyStart=new zt,this._dollyEnd=new zt,this._dollyDelta=new zt,this._dollyDirection=new z,this._mouse=new zt,this._performCursorZoom=!1,this._pointers=[],this._pointerPositions={},this._controlActive=!1,this._onPointerMove=iH.bind(this),this._onPointerDown=nH.bind(this),this._onPointerUp=rH.bind(this),this._onContextMenu=fH.bind(this),this._onMouseWheel=aH.bind(this),this._onKeyDown=lH.bind(this),this._onTouchStart=cH.bind(this),this._onTouchMove=uH.bind(this),this._onMouseDown=sH.bind(this),this._onMouseMove=oH.bind(this),this._interceptControlDown=hH.bind(this),this._interceptControlUp=dH.bind(this),this.domElement!==null&&this.connect(this.domElement),this.update()}set cursorStyle(t){this._cursorStyle=t,t==="grab"?this.domElement.style.cursor="grab":this.domElement.style.cursor=""}get cursorStyle(){return this._cursorStyle}connect(t){super.connect(t),this.domElement.addEventListener("pointerdown",this._onPointerDown),this.domElement.addEventListener("pointercancel",this._onPointerUp),this.domElement.addEventListener("contextmenu",this._onContextMenu),this.domElement.addEventListener("wheel",this._onMouseWheel,{passive:!1}),this.domElement.ownerDocument.addEventListener("keydown",this._interceptControlDown,{passive:!0,capture:!0}),this.domElement.style.touchAction="none"}disconnect(){this.state=ue.NONE,this.domElement.removeEventListener("pointerdown",this._onPointerDown),this.domElement.ownerDocument.removeEventListener("pointermove",this._onPointerMove),this.domElement.ownerDocument.removeEventListener("pointerup",this._onPointerUp),this.domElement.removeEventListener("pointercancel",this._onPointerUp),this.domElement.removeEventListener("wheel",this._onMouseWheel),this.domElement.removeEventListener("contextmenu",this._onContextMenu),this.stopListenToKeyEvents(),this.domElement.ownerDocument.removeEventListener("keydown",this._interceptControlDown,{capture:!0}),this.domElement.ownerDocument.removeEventListener("keyup",this._interceptControlUp,{capture:!0}),this._controlActive=!1,this._pointers.length=0,this._pointerPositions={},this.domElement.style.touchAction="",this._cursorStyle==="grab"&&(this.domElement.style.cursor="")}dispose(){this.disconnect()}getPolarAngle(){return this._spherical.phi}getAzimuthalAngle(){return this._spherical.theta}getDistance(){return this.object.position.distanceTo(this.target)}listenToKeyEvents(t){t.addEventListener("keydown",this._onKeyDown),this._domElementKeyEvents=t}stopListenToKeyEvents(){this._domElementKeyEvents!==null&&(this._domElementKeyEvents.removeEventListener("keydown",this._onKeyDown),this._domElementKeyEvents=null)}saveState(){this.target0.copy(this.target),this.position0.copy(this.object.position),this.zoom0=this.object.zoom}reset(){this.target.copy(this.target0),this.object.position.copy(this.position0),this.object.zoom=this.zoom0,this._sphericalDelta.set(0,0,0),this._panOffset.set(0,0,0),this.object.updateProjectionMatrix(),this.dispatchEvent(pR),this.update(),this.state=ue.NONE}pan(t,n){this._pan(t,n),this.update()}dollyIn(t){this._dollyIn(t),this.update()}dollyOut(t){this._dollyOut(t),this.update()}rotateLeft(t){this._rotateLeft(t),this.update()}rotateUp(t){this._rotateUp(t),this.update()}update(t=null){let n=this.object.position;Ge.copy(n).sub(this.target),Ge.applyQuaternion(this._quat),this._spherical.setFromVector3(Ge),this.autoRotate&&this.state===ue.NONE&&this._rotateLeft(this._getAutoRotationAngle(t)),this.enableDamping?(this._spherical.theta+=this._sphericalDelta.theta*this.dampingFactor,this._spherical.phi+=this._sphericalDelta.phi*this.dampingFactor):(this._spherical.theta+=this._sphericalDelta.theta,this._spherical.phi+=this._sphericalDelta.phi);let i=this.minAzimuthAngle,r=this.maxAzimuthAngle;isFinite(i)&&isFinite(r)&&(i<-Math.PI?i+=Vn:i>Math.PI&&(i-=Vn),r<-Math.PI?r+=Vn:r>Math.PI&&(r-=Vn),i<=r?this._spherical.theta=Math.max(i,Math.min(r,this._spherical.theta)):this._spherical.theta=this._spherical.theta>(i+r)/2?Math.max(i,this._spherical.theta):Math.min(r,this._spherical.theta)),this._spherical.phi=Math.max(this.minPolarAngle,Math.min(this.maxPolarAngle,this._spherical.phi)),this._spherical.makeSafe(),this.enableDamping===!0?this.target.addScaledVector(this._panOffset,this.dampingFactor):this.target.add(this._panOffset),this.target.sub(this.cursor),this.target.clampLength(this.minTargetRadius,this.maxTargetRadius),this.target.add(this.cursor);let s=!1;if(this.zoomToCursor&&this._performCursorZoom||this.object.isOrthographicCamera)this._spherical.radius=this._clampDistance(this._spherical.radius);else{let o=this._spherical.radius;this._spherical.radius=this._clampDistance(this._spherical.radius*this._scale),s=o!=this._spherical.radius}if(Ge.setFromSpherical(this._spherical),Ge.applyQuaternion(this._quatInverse),n.copy(this.target).add(Ge),this.object.lookAt(this.target),this.enableDamping===!0?(this._sphericalDelta.theta*=1-this.dampingFactor,this._sphericalDelta.phi*=1-this.dampingFactor,this._panOffset.multiplyScalar(1-this.dampingFactor)):(this._sphericalDelta.set(0,0,0),this._panOffset.set(0,0,0)),this.zoomToCursor&&this._performCursorZoom){let o=null;if(this.object.isPerspectiveCamera){let a=Ge.length();o=this._clampDistance(a*this._scale);let l=a-o;this.object.position.addScaledVector(this._dollyDirection,l),this.object.updateMatrixWorld(),s=!!l}else if(this.object.isOrthographicCamera){let a=new z(this._mouse.x,this._mouse.y,0);a.unproject(this.object);let l=this.object.zoom;this.object.zoom=Math.max(this.minZoom,Math.min(this.maxZoom,this.object.zoom/this._scale)),this.object.updateProjectionMatrix(),s=l!==this.object.zoom;let c=new z(this._mouse.x,this._mouse.y,0);c.unproject(this.object),this.object.position.sub(c).add(a),this.object.updateMatrixWorld(),o=Ge.length()}else console.warn("WARNING: OrbitControls.js encountered an unknown camera type - zoom to cursor disabled."),this.zoomToCursor=!1;o!==null&&(this.screenSpacePanning?this.target.set(0,0,-1).transformDirection(this.object.matrix).multiplyScalar(o).add(this.object.position):(Jp.origin.copy(this.object.position),Jp.direction.set(0,0,-1).transformDirection(this.object.matrix),Math.abs(this.object.up.dot(Jp.direction))<eH?this.object.lookAt(this.target):(mR.setFromNormalAndCoplanarPoint(this.object.up,this.target),Jp.intersectPlane(mR,this.target))))}else if(this.object.isOrthographicCamera){let o=this.object.zoom;this.object.zoom=Math.max(this.minZoom,Math.min(this.maxZoom,this.object.zoom/this._scale)),o!==this.object.zoom&&(this.object.updateProjectionMatrix(),s=!0)}return this._scale=1,this._performCursorZoom=!1,s||this._lastPosition.distanceToSquared(this.object.position)>Wv||8*(1-this._lastQuaternion.dot(this.object.quaternion))>Wv||this._lastTargetPosition.distanceToSquared(this.target)>Wv?(this.dispatchEvent(pR),this._lastPosition.copy(this.object.position),this._lastQuaternion.copy(this.object.quaternion),this._lastTargetPosition.copy(this.target),!0):!1}_getAutoRotationAngle(t){return t!==null?Vn/60*this.autoRotateSpeed*t:Vn/60/60*this.autoRotateSpeed}_getZoomScale(t){let n=Math.abs(t*.01);return Math.pow(.95,this.zoomSpeed*n)}_rotateLeft(t){this._sphericalDelta.theta-=t}_rotateUp(t){this._sphericalDelta.phi-=t}_panLeft(t,n){Ge.setFromMatrixColumn(n,0),Ge.multiplyScalar(-t),this._panOffset.add(Ge)}_panUp(t,n){this.screenSpacePanning===!0?Ge.setFromMatrixColumn(n,1):(Ge.setFromMatrixColumn(n,0),Ge.crossVectors(this.object.up,Ge)),Ge.multiplyScalar(t),this._panOffset.add(Ge)}_pan(t,n){let i=this.domElement;if(this.object.isPerspectiveCamera){let r=this.object.position;Ge.copy(r).sub(this.target);let s=Ge.length();s*=Math.tan(this.object.fov/2*Math.PI/180),this._panLeft(2*t*s/i.clientHeight,this.object.matrix),this._panUp(2*n*s/i.clientHeight,this.object.matrix)}else this.object.isOrthographicCamera?(this._panLeft(t*(this.object.right-this.object.left)/this.object.zoom/i.clientWidth,this.object.matrix),this._panUp(n*(this.object.top-this.object.bottom)/this.object.zoom/i.clientHeight,this.object.matrix)):(console.warn("WARNING: OrbitControls.js encountered an unknown camera type - pan disabled."),this.enablePan=!1)}_dollyOut(t){this.object.isPerspectiveCamera||this.object.isOrthographicCamera?this._scale/=t:(console.warn("WARNING: OrbitControls.js encountered an unknown camera type - dolly/zoom disabled."),this.enableZoom=!1)}_dollyIn(t){this.object.isPerspectiveCamera||this.object.isOrthographicCamera?this._scale*=t:(console.warn("WARNING: OrbitControls.js encountered an unknown camera type - dolly/zoom disabled."),this.enableZoom=!1)}_updateZoomParameters(t,n){if(!this.zoomToCursor)return;this._performCursorZoom=!0;let i=this.domElement.getBoundingClientRect(),r=t-i.left,s=n-i.top,o=i.width,a=i.height;this._mouse.x=r/o*2-1,this._mouse.y=-(s/a)*2+1,this._dollyDirection.set(this._mouse.x,this._mouse.y,1).unproject(this.object).sub(this.object.position).normalize()}_clampDistance(t){return Math.max(this.minDistance,Math.min(this.maxDistance,t))}_handleMouseDownRotate(t){this._rotateStart.set(t.clientX,t.clientY)}_handleMouseDownDolly(t){this._updateZoomParameters(t.clientX,t.clientY),this._dollyStart.set(t.clientX,t.clientY)}_handleMouseDownPan(t){this._panStart.set(t.clientX,t.clientY)}_handleMouseMoveRotate(t){this._rotateEnd.set(t.clientX,t.clientY),this._rotateDelta.subVectors(this._rotateEnd,this._rotateStart).multiplyScalar(this.rotateSpeed);let n=this.domElement;this._rotateLeft(Vn*this._rotateDelta.x/n.clientHeight),this._rotateUp(Vn*this._rotateDelta.y/n.clientHeight),this._rotateStart.copy(this._rotateEnd),this.update()}_handleMouseMoveDolly(t){this._dollyEnd.set(t.clientX,t.clientY),this._dollyDelta.subVectors(this._dollyEnd,this._dollyStart),this._dollyDelta.y>0?this._dollyOut(this._getZoomScale(this._dollyDelta.y)):this._dollyDelta.y<0&&this._dollyIn(this._getZoomScale(this._dollyDelta.y)),this._dollyStart.copy(this._dollyEnd),this.zoomToCursor&&(this._performCursorZoom=!0,this._dollyDirection.set(this._mouse.x,this._mouse.y,1).unproject(this.object).sub(this.object.position).normalize()),this.update()}_handleMouseMovePan(t){this._panEnd.set(t.clientX,t.clientY),this._panDelta.subVectors(this._panEnd,this._panStart).multiplyScalar(this.panSpeed),this._pan(this._panDelta.x,this._panDelta.y),this._panStart.copy(this._panEnd),this.update()}_handleMouseWheel(t){this._updateZoomParameters(t.clientX,t.clientY),t.deltaY<0?this._dollyIn(this._getZoomScale(t.deltaY)):t.deltaY>0&&this._dollyOut(this._getZoomScale(t.deltaY)),this.update()}_handleKeyDown(t){let n=!1;switch(t.code){case this.keys.UP:t.ctrlKey||t.metaKey||t.shiftKey?this.enableRotate&&this._rotateUp(Vn*this.keyRotateSpeed/this.domElement.clientHeight):this.enablePan&&this._pan(0,this.keyPanSpeed),n=!0;break;case this.keys.BOTTOM:t.ctrlKey||t.metaKey||t.shiftKey?this.enableRotate&&this._rotateUp(-Vn*this.keyRotateSpeed/this.domElement.clientHeight):this.enablePan&&this._pan(0,-this.keyPanSpeed),n=!0;break;case this.keys.LEFT:t.ctrlKey||t.metaKey||t.shiftKey?this.enableRotate&&this._rotateLeft(Vn*this.keyRotateSpeed/this.domElement.clientHeight):this.enablePan&&this._pan(this.keyPanSpeed,0),n=!0;break;case this.keys.RIGHT:t.ctrlKey||t.metaKey||t.shiftKey?this.enableRotate&&this._rotateLeft(-Vn*this.keyRotateSpeed/this.domElement.clientHeight):this.enablePan&&this._pan(-this.keyPanSpeed,0),n=!0;break}n&&(t.preventDefault(),this.update())}_handleTouchStartRotate(t){if(this._pointers.length===1)this._rotateStart.set(t.pageX,t.pageY);else{let n=this._getSecondPointerPosition(t),i=.5*(t.pageX+n.x),r=.5*(t.pageY+n.y);this._rotateStart.set(i,r)}}_handleTouchStartPan(t){if(this._pointers.length===1)this._panStart.set(t.pageX,t.pageY);else{let n=this._getSecondPointerPosition(t),i=.5*(t.pageX+n.x),r=.5*(t.pageY+n.y);this._panStart.set(i,r)}}_handleTouchStartDolly(t){let n=this._getSecondPointerPosition(t),i=t.pageX-n.x,r=t.pageY-n.y,s=Math.sqrt(i*i+r*r);this._dollyStart.set(0,s)}_handleTouchStartDollyPan(t){this.enableZoom&&this._handleTouchStartDolly(t),this.enablePan&&this._handleTouchStartPan(t)}_handleTouchStartDollyRotate(t){this.enableZoom&&this._handleTouchStartDolly(t),this.enableRotate&&this._handleTouchStartRotate(t)}_handleTouchMoveRotate(t){if(this._pointers.length==1)this._rotateEnd.set(t.pageX,t.pageY);else{let i=this._getSecondPointerPosition(t),r=.5*(t.pageX+i.x),s=.5*(t.pageY+i.y);this._rotateEnd.set(r,s)}this._rotateDelta.subVectors(this._rotateEnd,this._rotateStart).multiplyScalar(this.rotateSpeed);let n=this.domElement;this._rotateLeft(Vn*this._rotateDelta.x/n.clientHeight),this._rotateUp(Vn*this._rotateDelta.y/n.clientHeight),this._rotateStart.copy(this._rotateEnd)}_handleTouchMovePan(t){if(this._pointers.length===1)this._panEnd.set(t.pageX,t.pageY);else{let n=this._getSecondPointerPosition(t),i=.5*(t.pageX+n.x),r=.5*(t.pageY+n.y);this._panEnd.set(i,r)}this._panDelta.subVectors(this._panEnd,this._panStart).multiplyScalar(this.panSpeed),this._pan(this._panDelta.x,this._panDelta.y),this._panStart.copy(this._panEnd)}_handleTouchMoveDolly(t){let n=this._getSecondPointerPosition(t),i=t.pageX-n.x,r=t.pageY-n.y,s=Math.sqrt(i*i+r*r);this._dollyEnd.set(0,s),this._dollyDelta.set(0,Math.pow(this._dollyEnd.y/this._dollyStart.y,this.zoomSpeed)),this._dollyOut(this._dollyDelta.y),this._dollyStart.copy(this._dollyEnd);let o=(t.pageX+n.x)*.5,a=(t.pageY+n.y)*.5;this._updateZoomParameters(o,a)}_handleTouchMoveDollyPan(t){this.enableZoom&&this._handleTouchMoveDolly(t),this.enablePan&&this._handleTouchMovePan(t)}_handleTouchMoveDollyRotate(t){this.enableZoom&&this._handleTouchMoveDolly(t),this.enableRotate&&this._handleTouchMoveRotate(t)}_addPointer(t){this._pointers.push(t.pointerId)}_removePointer(t){delete this._pointerPositions[t.pointerId];for(let n=0;n<this._pointers.length;n++)if(this._pointers[n]==t.pointerId){this._pointers.splice(n,1);return}}_isTrackingPointer(t){for(let n=0;n<this._pointers.length;n++)if(this._pointers[n]==t.pointerId)return!0;return!1}_trackPointer(t){let n=this._pointerPositions[t.pointerId];n===void 0&&(n=new zt,this._pointerPositions[t.pointerId]=n),n.set(t.pageX,t.pageY)}_getSecondPointerPosition(t){let n=t.pointerId===this._pointers[0]?this._pointers[1]:this._pointers[0];return this._pointerPositions[n]}_customWheelEvent(t){let n=t.deltaMode,i={clientX:t.clientX,clientY:t.clientY,deltaY:t.deltaY};switch(n){case 1:i.deltaY*=16;break;case 2:i.deltaY*=100;break}return t.ctrlKey&&!this._controlActive&&(i.deltaY*=10),i}};function nH(e){this.enabled!==!1&&(this._pointers.length===0&&(this.domElement.setPointerCapture(e.pointerId),this.domElement.ownerDocument.addEventListener("pointermove",this._onPointerMove),this.domElement.ownerDocument.addEventListener("pointerup",this._onPointerUp)),!this._isTrackingPointer(e)&&(this._addPointer(e),e.pointerType==="touch"?this._onTouchStart(e):this._onMouseDown(e),this._cursorStyle==="grab"&&(this.domElement.style.cursor="grabbing")))}function iH(e){this.enabled!==!1&&(e.pointerType==="touch"?this._onTouchMove(e):this._onMouseMove(e))}function rH(e){switch(this._removePointer(e),this._pointers.length){case 0:this.domElement.releasePointerCapture(e.pointerId),this.domElement.ownerDocument.removeEventListener("pointermove",this._onPointerMove),this.domElement.ownerDocument.removeEventListener("pointerup",this._onPointerUp),this.dispatchEvent(gR),this.state=ue.NONE,this._cursorStyle==="grab"&&(this.domElement.style.cursor="grab");break;case 1:let t=this._pointers[0],n=this._pointerPositions[t];this._onTouchStart({pointerId:t,pageX:n.x,pageY:n.y});break}}function sH(e){let t;switch(e.button){case 0:t=this.mouseButtons.LEFT;break;case 1:t=this.mouseButtons.MIDDLE;break;case 2:t=this.mouseButtons.RIGHT;break;default:t=-1}switch(t){case Cs.DOLLY:if(this.enableZoom===!1)return;this._handleMouseDownDolly(e),this.state=ue.DOLLY;break;case Cs.ROTATE:if(e.ctrlKey||e.metaKey||e.shiftKey){if(this.enablePan===!1)return;this._handleMouseDownPan(e),this.state=ue.PAN}else{if(this.enableRotate===!1)return;this._handleMouseDownRotate(e),this.state=ue.ROTATE}break;case Cs.PAN:if(e.ctrlKey||e.metaKey||e.shiftKey){if(this.enableRotate===!1)return;this._handleMouseDownRotate(e),this.state=ue.ROTATE}else{if(this.enablePan===!1)return;this._handleMouseDownPan(e),this.state=ue.PAN}break;default:this.state=ue.NONE}this.state!==ue.NONE&&this.dispatchEvent($v)}function oH(e){switch(this.state){case ue.ROTATE:if(this.enableRotate===!1)return;this._handleMouseMoveRotate(e);break;case ue.DOLLY:if(this.enableZoom===!1)return;this._handleMouseMoveDolly(e);break;case ue.PAN:if(this.enablePan===!1)return;this._handleMouseMovePan(e);break}}function aH(e){this.enabled===!1||this.enableZoom===!1||this.state!==ue.NONE||(e.preventDefault(),this.dispatchEvent($v),this._handleMouseWheel(this._customWheelEvent(e)),this.dispatchEvent(gR))}function lH(e){this.enabled!==!1&&this._handleKeyDown(e)}function cH(e){switch(this._trackPointer(e),this._pointers.length){case 1:switch(this.touches.ONE){case Rs.ROTATE:if(this.enableRotate===!1){this.state=ue.NONE;break}this._handleTouchStartRotate(e),this.state=ue.TOUCH_ROTATE;break;case Rs.PAN:if(this.enablePan===!1){this.state=ue.NONE;break}this._handleTouchStartPan(e),this.state=ue.TOUCH_PAN;break;default:this.state=ue.NONE}break;case 2:switch(this.touches.TWO){case Rs.DOLLY_PAN:if(this.enableZoom===!1&&this.enablePan===!1)return;this._handleTouchStartDollyPan(e),this.state=ue.TOUCH_DOLLY_PAN;break;case Rs.DOLLY_ROTATE:if(this.enableZoom===!1&&this.enableRotate===!1)return;this._handleTouchStartDollyRotate(e),this.state=ue.TOUCH_DOLLY_ROTATE;break;default:this.state=ue.NONE}break;default:this.state=ue.NONE}this.state!==ue.NONE&&this.dispatchEvent($v)}function uH(e){switch(this._trackPointer(e),this.state){case ue.TOUCH_ROTATE:if(this.enableRotate===!1)return;this._handleTouchMoveRotate(e),this.update();break;case ue.TOUCH_PAN:if(this.enablePan===!1)return;this._handleTouchMovePan(e),this.update();break;case ue.TOUCH_DOLLY_PAN:if(this.enableZoom===!1&&this.enablePan===!1)return;this._handleTouchMoveDollyPan(e),this.update();break;case ue.TOUCH_DOLLY_ROTATE:if(this.enableZoom===!1&&this.enableRotate===!1)return;this._handleTouchMoveDollyRotate(e),this.update();break;default:this.state=ue.NONE}}function fH(e){this.enabled!==!1&&e.preventDefault()}function hH(e){e.key==="Control"&&(this._controlActive=!0,this.domElement.ownerDocument.addEventListener("keyup",this._interceptControlUp,{passive:!0,capture:!0}))}function dH(e){e.key==="Control"&&(this._controlActive=!1,this.domElement.ownerDocument.removeEventListener("keyup",this._interceptControlUp,{passive:!0,capture:!0}))}var Xv={usual:30,flat:3},qv=Math.PI/18,pH=1.25,mH=1.1,gH=.9,yH=.7,tm=class{constructor(t,n,i){this.sights=n;this.bounds=new Tn().setFromPoints(n),this.controls=new Qp(this.lens,t),Object.assign(this.controls,{minDistance:1,maxDistance:2e4,zoomToCursor:!0}),this.controls.addEventListener("start",()=>{this.isUntouched=!1}),this.controls.addEventListener("change",()=>{this.lens.near=this.controls.getDistance()/50,this.lens.far=this.controls.getDistance()*4+600,this.lens.updateProjectionMatrix(),i()}),t.addEventListener("keydown",r=>this.onKey(r))}sights;lens=new Sn;controls;bounds;isUntouched=!0;resize(t){this.lens.aspect=t,this.lens.updateProjectionMatrix(),this.isUntouched&&this.reset()}get firstAzimuth(){let t=this.bounds.getSize(new z);return t.z>t.x*1.5?-1.25:.45}reset(){this.frame(mH,this.firstAzimuth,Xv.usual),this.isUntouched=!0}fromAbove(){this.frame(.001,0,Xv.flat)}fromSide(){let t=Math.PI/2,n=this.controls.getPolarAngle()<qv?this.firstAzimuth:this.controls.getAzimuthalAngle();this.frame(t,Math.round(n/t)*t,Xv.flat)}approach(t){let n=t/2/Math.tan(this.lens.fov*Math.PI/360);this.lens.position.sub(this.controls.target).clampLength(0,n).add(this.controls.target)}lookAt(t){this.lens.position.add(t.clone().sub(this.controls.target)),this.controls.target.copy(t),this.isUntouched=!1,this.controls.update()}frame(t,n,i){this.lens.fov=i;let r=new z().setFromSphericalCoords(1,t,n),s=new z(0,1,0).cross(r).normalize(),o=r.clone().cross(s),a=Math.tan(this.lens.fov*Math.PI/360)*gH,l=(f,d)=>{let[p,y]=[1,-1].map(m=>this.sights.reduce((g,v)=>Math.max(g,m*v.dot(f)+d*v.dot(r)),-1/0));return{across:(p-y)/2,away:(p+y+2*yH)/(2*d)}},[c,u]=[l(s,a*this.lens.aspect),l(o,a)],h=this.controls.target.copy(s).multiplyScalar(c.across).addScaledVector(o,u.across);this.lens.position.copy(h).addScaledVector(r,Math.max(c.away,u.away)),h.addScaledVector(r,this.bounds.getCenter(new z).dot(r)),this.isUntouched=!1,this.controls.update()}onKey(t){if(t.ctrlKey||t.metaKey||t.altKey)return;let n=+(t.key==="ArrowRight")-+(t.key==="ArrowLeft"),i=+(t.key==="ArrowDown")-+(t.key==="ArrowUp"),r=+(t.key==="-")-+(t.key==="+"||t.key==="=");if(t.key==="0"&&this.reset(),!n&&!i&&!r)return;t.preventDefault();let{target:s}=this.controls,o=new As().setFromVector3(this.lens.position.clone().sub(s));if(t.shiftKey&&!r){let a=new z(n,0,i).applyAxisAngle(new z(0,1,0),o.theta);s.addScaledVector(a,o.radius/20)}else o.set(o.radius*pH**r,o.phi+i*qv,o.theta+n*qv).makeSafe();this.lens.position.setFromSpherical(o).add(s),this.isUntouched=!1,this.controls.update()}};var _H=40,xH=7,yR=19,_R=[[0,1,2],[0,1,2,3],[-1.6,-2.6],[0]],em=class{constructor(t,n){this.lens=t;this.origin=n;this.element.append(...this.spans.toReversed())}lens;origin;element=K("div",{class:"labels","aria-hidden":"true"});spans=Array.from({length:_H},()=>K("span",{hidden:!0}));project(t,n,i){let{x:r,y:s,z:o}=new z(...t).sub(new z(...this.origin)).project(this.lens);return Math.max(Math.abs(r),Math.abs(s),Math.abs(o))<1?[(r+1)*n/2,(1-s)*i/2]:null}draw(t,n,i){let r=[];for(let{text:s,position:o,colour:a,rank:l}of t.sort((c,u)=>c.rank-u.rank)){let[c,u]=[this.project(o,n,i),this.spans[r.length]];if(!c||!u)continue;let h=ks(s,44),f=h.length*xH/2+5,d=Math.min(Math.max(c[0],f),n-f),p=g=>r.every(v=>Math.abs(v.x-d)>=v.half+f||Math.abs(v.y-g)>yR-1),m=(r.some(g=>g.text===s)?_R[l].slice(0,1):_R[l]).map(g=>c[1]-g*yR).find(p);m!==void 0&&(r.push({x:d,y:m,half:f,text:s}),Bo(u,h),Object.assign(u,{hidden:!1,className:l>2?"minor":""}),u.style.setProperty("--lift",`${m<c[1]?c[1]-m+5:0}px`),u.style.setProperty("--shift",`${c[0]-d}px`),Object.assign(u.style,{color:a,transform:`translate(${d}px, ${m}px) translate(-50%, -130%)`}))}for(let s of this.spans.slice(r.length))s.hidden=!0}};var xR=28,vR={blocks:24,perBlock:3};function bR(e){let n=K("canvas",{tabindex:0,role:"application","aria-label":"The scene in 3D. Arrow keys turn it, with Shift they move it, and plus and minus zoom."}),i=n.getContext("webgl2",{antialias:!0});if(!i){let o=K("p",{},"This browser has WebGL 2 turned off, so the scene cannot be drawn.");return{picture:K("div",{class:"picture empty"},o),layers:null}}ie.enabled=!1;let r=new zp({canvas:n,context:i,alpha:!0});r.outputColorSpace=To;let s=new Yv(e,r);return{picture:s.picture,layers:s.panel}}var Yv=class{constructor(t,n){this.playback=t;this.renderer=n;let{cells:i}=t.data.area,r=n.domElement,s=()=>t.refresh(),o=i.min;this.origin=o,this.camera=new tm(r,nR(t).map(c=>this.local(c)),s),this.labels=new em(this.camera.lens,o),this.blocks=new Kp(t,s),this.layers=[tR(t,o),...eR(t,o),...sR(t,o),...oR(t,o)],this.scene.add(this.blocks),this.layers.forEach(({sketches:c},u)=>{for(let h of c)this.scene.add(Object.assign(h,{renderOrder:this.layers.length-u}))});let a=K("div",{class:"tools"},this.viewpoint("Reset",()=>{this.follow.checked=!1,this.camera.reset()}),this.viewpoint("Above",()=>this.camera.fromAbove()),this.viewpoint("Side",()=>this.camera.fromSide()),K("label",{},this.follow,"Follow"));this.picture=K("div",{class:"picture","aria-busy":"true"},r,this.labels.element,a,this.compass);let l=K("div",{class:"switches"},...this.layers.map(c=>this.switchFor(c)));this.panel=K("section",{class:"layers","aria-label":"Layers"},...this.blocks.controls,l),this.follow.addEventListener("change",()=>this.redraw()),r.addEventListener("webglcontextrestored",s),r.addEventListener("pointerdown",c=>{let u=h=>Math.hypot(h.x-c.x,h.y-c.y)<4&&this.pick(h);r.addEventListener("pointerup",u,{once:!0})}),new ResizeObserver(()=>this.resize()).observe(this.picture),t.listen(()=>this.draw())}playback;renderer;picture;panel;scene=new qc;origin;camera;labels;blocks;layers;follow=K("input",{type:"checkbox"});compass=K("span",{class:"compass",title:"North"},"N");drawn="";followed="";size=[0,0];local(t){return new z(...t).sub(new z(...this.origin))}viewpoint(t,n){return wi(t,()=>{n(),this.followed="",this.redraw()})}switchFor({name:t,key:n,sketches:i,startsHidden:r}){let s=K("input",{type:"checkbox",checked:!r}),o=()=>{for(let a of i)a.visible=s.checked;this.redraw()};return s.addEventListener("change",o),o(),K("label",{},s,K("span",{},t),n)}redraw(){this.drawn="",this.playback.refresh()}resize(){this.size=[this.picture.clientWidth,this.picture.clientHeight],this.renderer.setDrawingBufferSize(...this.size,Math.min(devicePixelRatio,2)),this.camera.resize(this.size[0]/this.size[1]),this.playback.refresh()}pick({offsetX:t,offsetY:n}){let i=xR;for(let r of this.playback.runs.flatMap(s=>s.entities)){let s=r.poseAt(this.playback.time);if(!s)continue;let[o,a,l]=s.position,c=this.labels.project([o,a+s.height/2,l],...this.size),u=c?Math.hypot(c[0]-t,c[1]-n):xR;u<i&&this.playback.choose(r.name),i=Math.min(i,u)}}draw(){let{playback:t,camera:n}=this;if(this.size[0]===0)return;let i=this.layers.filter(({sketches:a})=>a[0].visible),r=`${t.time} ${t.chosen}`;if(r!==this.drawn){this.drawn=r;for(let c of i)c.update?.();let a=t.runs.map(c=>c.named.get(t.chosen)?.poseAt(t.time)).find(Boolean),l=a&&this.follow.checked?t.chosen:"";a&&l&&(l!==this.followed&&n.approach(vR.blocks+vR.perBlock*a.width),n.lookAt(this.local(a.position))),this.followed=l}let s=this.blocks.update();s||t.refresh(),this.picture.ariaBusy=String(!s),this.renderer.render(this.scene,n.lens),this.labels.draw(i.flatMap(({sketches:a})=>a.flatMap(l=>l.labels)),...this.size);let o=new z().setFromMatrixColumn(n.lens.matrixWorld,0);this.compass.style.setProperty("--north",`${Math.atan2(-o.z,o.x)}rad`)}};var vH=500;function MR(e){let t=e.names.slice(0,vH),n=ri("Entity",t,0,r=>e.choose(t[r])),i=K("div",{class:"values"});return e.onTick(()=>{let{chosen:r,tick:s,runs:o}=e;t.includes(r)||n.add(K("option",{},t[t.push(r)-1])),n.selectedIndex=t.indexOf(r);let a=o.map(f=>f.named.get(r)?.valuesAt(s)),c=[...new Set(a.flatMap(f=>[...f?.keys()??[]]))].map(f=>{let d=a.map(p=>String(p?.get(f)??"\u2013"));return[f,...d.map(p=>K(new Set(d).size>1?"mark":"span",{title:p},p))]}),u=e.isPair?["",...Wi]:[],h=o.map(({data:{lastTick:f}},d)=>s>f&&K("p",{class:"hint"},`${Wi[d]} ended in tick ${f}.`));an(i,[...h,c.length>0?Ei(u,c):K("p",{class:"hint"},"Not there in this tick.")])}),K("section",{class:"inspector"},Gn("Entity",n),In("Values",i))}function Uo(e,t){let[n,i]=[0,e];for(;n<i;){let r=n+i>>>1;t(r)?n=r+1:i=r}return n}function wR(e,t,n){let i=0;return new Float64Array(t).map((r,s)=>{let o=e[s]??Number.NaN;return i+=o||0,Number.isNaN(o)?o:i/n})}var Oo=class{constructor(t,n){this.data=t;this.words=n;this.ticks=wR(t.ticks,t.ticks.length,1),this.fields=t.columns.map(i=>i.name)}data;words;ticks;fields;unpacked=new Map;rowAt(t){return Uo(this.ticks.length,n=>this.ticks[n]<=t)-1}hasNumbers(t){return this.data.columns[this.fields.indexOf(t)]?.steps.length>0}numbers(t){let n=this.unpacked.get(t);if(!n){let i=this.data.columns[this.fields.indexOf(t)];n=wR(i?.steps??[],this.ticks.length,i?.scale??1),this.unpacked.set(t,n)}return n}value(t,n){let i=this.data.columns[this.fields.indexOf(t)]?.words[n]??null,r=this.numbers(t)[n]??Number.NaN;return i===null?Number.isNaN(r)?null:r:this.words[i]}position(t,n=""){let i=s=>this.numbers(n+s)[t],r=[i("x"),i("y"),i("z")];return r.every(Number.isFinite)?r:null}};var nm=8,bH=2;function SR(e){let t=new Map,n=(c,u)=>t.set(c,[...t.get(c)??[],u]);e.runs.forEach((c,u)=>{c.changes.length>0&&n("phase changes",wH(e,c,u))}),e.runs.forEach((c,u)=>{for(let h of c.events)n(h.title,SH(c,u,h))});let i=[...t.keys()];if(i.length===0)return null;let r=K("ol",{class:"journal"}),[s,o]=[i[0],""],a=()=>{let{rows:c,past:u}=MH(t.get(s)??[],e.tick),h=`${s} ${u} ${c.map(p=>p.id)}`;if(h===o)return;o=h;let f=r.contains(document.activeElement)&&document.activeElement?.id,d=c.map((p,y)=>{let{entity:m,title:g,colour:v,detail:S}=p.source.tell(p.place),_=K("span",{},K("time",{},String(p.tick)),K("span",{},v&&Si(v),K("b",{},e.sided(p.source.side,g))," ",m),K("small",{},S)),M=()=>{e.choose(m??e.chosen),e.seek(p.tick)},b={class:y<u?"past":"ahead","aria-current":y===u-1&&"true"};return K("li",b,wi(_,M,{id:p.id}))});an(r,d),f&&document.getElementById(f)?.focus()};e.onTick(a);let l=ri("Kind of event",i,0,c=>{s=i[c],a()});return Ce("Around this tick",Gn("Show",l),r)}function MH(e,t){let n=e.flatMap((s,o)=>{let a=Uo(s.length,c=>s.tickOf(c)<=t);return Array.from({length:2*nm},(c,u)=>a-nm+u).filter(c=>c>=0&&c<s.length).map(c=>({source:s,place:c,tick:s.tickOf(c),id:`event-${o}-${c}`}))});n.sort((s,o)=>s.tick-o.tick);let i=n.filter(s=>s.tick<=t).length,r=Math.max(Math.min(i+bH,n.length)-nm,0);return{rows:n.slice(r,r+nm),past:i-r}}function wH(e,{changes:t},n){let i=r=>{let{entity:s,phase:o,cause:a}=t[r];return{entity:s.name,title:o,colour:e.phases.of(s.kind,o),detail:a}};return{side:n,length:t.length,tickOf:r=>t[r].tick,tell:i}}function SH(e,t,{kind:n,table:i}){let r=s=>{let o=i.fields.slice(1).flatMap(a=>{let l=i.value(a,s),c=typeof l=="number"?Le(l,6):l;return c?[i.fields.length>2?`${a} ${c}`:c]:[]});return{entity:e.entities[i.numbers("")[s]]?.name,title:n,detail:o.join(" \xB7 ")}};return{side:t,length:i.ticks.length,tickOf:s=>i.ticks[s],tell:r}}var EH=500,ER={marginLeft:56,marginRight:20};function TR(e){let{first:t,last:n,divergence:i}=e,[r,s]=["",i?`${i.field} of ${i.entity}`:""],o=[],{element:a,redraw:l}=gs("A value over time",()=>({...ER,height:220,x:{label:"tick",domain:[t,n],tickFormat:"d",tickSpacing:90},y:{label:s,nice:!0,tickFormat:h=>Math.abs(h)<1e6?Le(h,6):h.toExponential(1)},marks:[ms(),Ra(i?[i.tick]:[],{strokeDasharray:"4 3"}),...o.map((h,f)=>vo(CH(h.get(s)),{stroke:ko[f]}))]})),c=K("i"),u=K("div");return e.onTick(()=>{let{marginLeft:h,marginRight:f}=ER,d=(e.tick-t)/(n-t||1);if(c.style.left=`calc(${h}px + (100% - ${h+f}px) * ${d})`,r===e.chosen)return;let p=s.replace(` of ${r||e.chosen}`,"");r=e.chosen,o=e.runs.map(v=>TH(v,r));let y=[...new Set(o.flatMap(v=>[...v.keys()]))],m=[`y of ${r}`,...y].find(v=>o.some(S=>AH(S.get(v))));s=[`${p} of ${r}`,s,m].find(v=>v&&y.includes(v))??y[0]??"";let g=ri("Value",y,y.indexOf(s),v=>{s=y[v],l()});an(u,[Gn("Show",g)]),l()}),Ce("Over time",u,K("div",{class:"timed"},a,c))}function TH(e,t){let n=e.named.get(t),i=n?[n.body,...n.states].map(s=>({table:s,kind:t,end:n.end})):[],r=e.events.filter(({kind:s,table:o})=>s!=="draw"&&!o.hasNumbers("")&&!o.hasNumbers("x"));return new Map([...i,...r.map(s=>({...s,end:1/0}))].flatMap(({table:s,kind:o,end:a})=>s.fields.filter(l=>s.hasNumbers(l)).map(l=>[`${l} of ${o}`,{table:s,field:l,lastTick:Math.min(a-1,e.data.lastTick)}])))}function AH(e){return e?.table.numbers(e.field).some((t,n,i)=>Math.abs(t-i[0])>0&&Math.abs(t)<1e9)??!1}function CH(e){if(!e)return[];let{table:t,field:n,lastTick:i}=e,[r,s]=[t.numbers(n),[]],o=Math.ceil(r.length/EH);for(let a=0;a<r.length;a+=o){let[l,c]=[a,a];for(let u=a;u<Math.min(a+o,r.length);u++)r[u]<r[l]&&(l=u),r[u]>r[c]&&(c=u);o===1&&a>0&&s.push([t.ticks[a]-1,r[a-1]]);for(let u of[l,c].sort((h,f)=>h-f))s.push([t.ticks[u],r[u]])}return[...s,[i,r[r.length-1]]]}var jv=class{constructor(t,n){this.run=n;this.name=t.name,this.kind=t.name.replace(/#\d+$/,""),this.body=new Oo(t.body,n.words),this.states=t.states.map(i=>new Oo(i,n.words)),this.end=t.removed===null?Number.POSITIVE_INFINITY:t.removed+1}run;name;kind;body;states;changes=[];end;isThere(t){return t>=this.body.ticks[0]&&t<Math.min(this.end,this.run.lastTick+1)}poseAt(t){if(!this.isThere(t))return null;let n=this.body.rowAt(t),i=this.body.position(n);if(!i)return null;let r=this.body.position(n+1)??i,s=this.body.ticks[n+1]??Number.POSITIVE_INFINITY,o=Math.max(this.body.ticks[n],s-this.run.stride),a=t>o?(t-o)/(s-o):0,l=c=>this.body.numbers(c)[n]||0;return{position:i.map((c,u)=>c+(r[u]-c)*a),width:l("width"),height:l("height"),yaw:l("yaw")}}phaseAt(t){return this.changes[Uo(this.changes.length,n=>this.changes[n].tick<=t)-1]}markersAt(t){return this.states.flatMap(n=>n.fields.flatMap(i=>{let r=i.endsWith("_x")&&n.position(n.rowAt(t),i.slice(0,-1));return r?[{name:i.slice(0,-2),position:r}]:[]}))}valuesAt(t){let n=this.isThere(t)?[this.body,...this.states]:[];return new Map(n.flatMap(i=>i.fields.map(r=>[r,i.value(r,i.rowAt(t))])))}get interest(){let t=this.states.reduce((i,r)=>i+r.ticks.length,this.body.ticks.length),n=this.kind==="player"?4:this.body.numbers("width").at(-1)||0;return t*(this.changes.length>0?1e3:1)*(1+n)}},im=class{constructor(t){this.data=t;this.entities=t.entities.map(i=>new jv(i,t)),this.named=new Map(this.entities.map(i=>[i.name,i])),this.events=t.events.map(({kind:i,every:r,namesCells:s,table:o})=>{let a=r>1?`${i} (1 in ${r} shown)`:i;return{kind:i,title:a,namesCells:s,table:new Oo(o,t.words)}});let n=new Oo(t.phases,t.words);this.changes=Array.from(n.ticks,(i,r)=>{let[s,o]=["to","cause"].map(a=>String(n.value(a,r)??""));return{tick:i,entity:this.entities[n.numbers("entity")[r]],phase:s,cause:o}}),this.changes.forEach((i,r)=>{let{entity:s}=i,o=s.changes.length===0&&n.value("from",r);o&&s.changes.push({tick:t.firstTick,entity:s,phase:String(o),cause:"as saved"}),s.changes.push(i)})}data;entities;named;changes;events;get tellingTick(){let t=this.data.lastTick,n=this.entities.flatMap(({body:o,end:a})=>[{tick:o.ticks[0]??a,step:1},{tick:a,step:-1}]),[i,r,s]=[0,0,t];for(let{tick:o,step:a}of n.filter(l=>l.tick<=t).sort((l,c)=>l.tick-c.tick||l.step-c.step))a<0&&i===r&&(s=o-1),i+=a,r=Math.max(r,i);return i<r/2?s:t}};var Zv=20,RH=150,rm=class{constructor(t){this.data=t;this.runs=t.runs.map(a=>new im(a)),this.first=Math.min(...t.runs.map(a=>a.firstTick)),this.last=Math.max(...t.runs.map(a=>a.lastTick)),this.divergence=t.comparison?.divergence??null;let n=this.runs.flatMap(a=>a.entities).map(({name:a,interest:l})=>({name:a,interest:l}));this.names=[...new Set(n.sort((a,l)=>l.interest-a.interest).map(({name:a})=>a))];for(let{kind:a,phases:l}of t.runs.flatMap(c=>c.graphs))for(let{name:c}of l)this.phases.of(a,c);let[i,r]=this.phases.kinds.values();this.isColouredByKind=r!==void 0&&!this.isPair,this.kinds=new ml(r?0:i?.colours.size),this.time=this.within(this.divergence?.tick??this.runs[0].tellingTick);let s=this.names.find(a=>this.runs[0].named.get(a)?.isThere(this.time));this.chosen=this.divergence?.entity??s??this.names[0]??"",this.followAddress(),addEventListener("hashchange",()=>this.followAddress());let o=0;this.onTick(()=>{clearTimeout(o),o=window.setTimeout(()=>this.writeAddress(),RH)})}data;runs;first;last;divergence;names;phases=new Fo;kinds;isColouredByKind;time;chosen;speed=1;isPlaying=!1;listeners=[];frame=0;lastFrame=0;get tick(){return Math.floor(this.time)}get isPair(){return this.runs.length>1}sided(t,n){return this.isPair?`${Wi[t]}: ${n}`:n}colourOf(t,n,i){if(this.isPair)return this.divergence&&i>=this.divergence.tick?ko[t]:Ru;let r=!this.isColouredByKind&&n.phaseAt(i);return r?this.phases.of(n.kind,r.phase):this.kinds.of(n.kind)}listen(t){this.listeners.push(t),this.refresh()}onTick(t){let n="";this.listen(()=>{let i=`${this.tick} ${this.chosen}`;i!==n&&t(),n=i})}seek(t){this.time=this.within(t),this.isPlaying=!1,this.refresh()}choose(t){this.chosen=t,this.refresh()}toggle(){this.isPlaying=!this.isPlaying,this.time=this.tick,this.isPlaying&&this.time>=this.last&&(this.time=this.first),this.lastFrame=performance.now(),this.refresh()}refresh(){this.frame||=requestAnimationFrame(()=>this.advance())}followAddress(){let[t,n]=["tick","entity"].map(i=>Vu().get(i)??"");/^\d+$/.test(t)&&this.seek(Number(t)),this.names.includes(n)&&this.choose(n)}writeAddress(){Gu([["tick",String(this.tick)],["entity",this.chosen]])}advance(){if(this.frame=0,this.isPlaying){let t=Math.min((performance.now()-this.lastFrame)/1e3,.5);this.lastFrame=performance.now(),this.time=this.within(this.time+t*Zv*this.speed),this.isPlaying=this.time<this.last,this.refresh()}for(let t of this.listeners)t()}within(t){return Math.min(Math.max(t,this.first),this.last)}};var PH=[4,6],IH=4;function AR(e){let{runs:t}=e,n=a=>t.map(l=>l.named.get(a)).find(l=>l?.changes.length),i=new Map;for(let a of e.names.map(n))a&&(i.has(a.kind)||i.set(a.kind,[]),i.get(a.kind)?.push(a.name));let r=[...i].flatMap(([a,l])=>{let c=()=>n(e.chosen)?.kind===a?e.chosen:l[0];return(l.length>1?[!0,!1]:[!1]).flatMap(u=>t.map((h,f)=>({side:f,kind:a,isCrowd:u,name:u?()=>`every ${a}`:c,entities:()=>(u?l:[c()]).flatMap(d=>h.named.get(d)??[])})))}),s=a=>a.isCrowd||i.get(a.kind)?.length===1,o=r.toSorted((a,l)=>Number(s(l))-Number(s(a))).slice(0,PH[t.length-1]);return r.filter(a=>o.includes(a)).map(a=>LH(e,a))}function LH(e,t){let[n,i]=[K("canvas"),K("span")],r=K("div",{class:t.isCrowd?"lane crowd":"lane"},i,K("div",{},n)),s=({offsetX:u})=>Math.round(e.first+u/n.clientWidth*(e.last-e.first)),[o,a]=["",[]],l=()=>{[o,a]=[t.name(),t.entities()],NH(n,e,t,a)},c=u=>!t.isCrowd&&u<a[0]?.end?a[0].phaseAt(u):void 0;return Lu(r,l),e.onTick(()=>{o!==t.name()&&l();let u=c(e.tick),h=u?[" \xB7 ",K("b",{},u.phase),u.cause&&` \xB7 ${u.cause}`]:[],f=t.isCrowd?` \xB7 ${a.filter(p=>p.isThere(e.tick)).length} now`:"",d=e.isColouredByKind&&Si(e.kinds.of(t.kind));an(i,[d,e.sided(t.side,o),f,...h])}),n.addEventListener("click",u=>e.seek(s(u))),n.addEventListener("pointermove",u=>{let h=c(s(u));n.title=h?`${h.phase} from tick ${h.tick}: ${h.cause}`:""}),r}function NH(e,t,{side:n,kind:i},r){let{first:s,last:o}=t,{lastTick:a}=t.data.runs[n],[l,c]=[e.clientWidth,e.clientHeight];Object.assign(e,{width:l,height:c});let u=e.getContext("2d");if(!u)return;let h=y=>y>o?l:Math.ceil((y-s)/(o-s||1)*(l-IH)),f=new Map;for(let{changes:y,end:m}of r)y.forEach(({tick:g,phase:v},S)=>{let _=f.get(v)??new Int32Array(l);f.set(v,_);let M=h(Math.min(y[S+1]?.tick??m,a+1));for(let b=h(g);b<M;b++)_[b]++});let d=Array.from({length:l},(y,m)=>[...f.values()].reduce((g,v)=>g+v[m],0)),p=c/Math.max(...d,1);for(let[y,m]of f)u.fillStyle=t.phases.of(i,y),m.forEach((g,v)=>{g>0&&u.fillRect(v,c-d[v]*p,1,g*p),d[v]-=g})}var Tu=[.1,.25,1,4,16,64,256],DH=4,OH=12;function CR(e){let{first:t,last:n,divergence:i}=e,r=K("input",{type:"range",min:t,max:n,step:1,"aria-label":"Tick"});r.addEventListener("input",()=>e.seek(r.valueAsNumber));let s=K("input",{type:"number",min:t,max:n,"aria-label":"Go to tick"});s.addEventListener("change",()=>e.seek(Math.round(s.valueAsNumber||0)));let o=wi("Play",()=>e.toggle(),{class:"play","aria-keyshortcuts":"K"}),a=K("span",{class:"clock"}),l=K("div",{class:"track"},...AR(e)),c=(y,m)=>l.style.setProperty(y,`${Math.min((m-t)/(n-t||1),1)*100}%`);i&&c("--parting",i.tick),e.listen(()=>Bo(o,e.isPlaying?"Pause":"Play")),e.onTick(()=>{r.value=s.value=String(e.tick),r.setAttribute("aria-valuetext",`tick ${e.tick}, ${br(e.tick)}`),a.textContent=`${br(e.tick)} / ${br(n)}`,c("--now",e.tick)}),addEventListener("keydown",y=>FH(e,y));let u=(y,m,g)=>wi(y,g,{"aria-label":m,title:m}),h=K("div",{class:"controls"},o,u("\xAB","Previous phase change",()=>sm(e,-1)),u("\u2039","Previous tick",()=>e.seek(e.tick-1)),u("\u203A","Next tick",()=>e.seek(e.tick+1)),u("\xBB","Next phase change",()=>sm(e,1)),UH(e),K("label",{class:"tick"},"tick",s),a),f=[...e.phases.kinds].slice(0,DH),d=f.map(([y,{colours:m}])=>Mr([...m].slice(0,OH),f.length>1&&y)),p=K("div",{class:"legend"},...d);return K("section",{class:"timeline","aria-label":"Time"},h,r,l,p)}function UH(e){let t=(e.last-e.first)/Zv;e.speed=Tu.find(i=>i>=1&&t/i<120)??Math.max(...Tu),t<4&&(e.speed=.25);let n=Tu.map(i=>`${i}\xD7`);return ri("Speed",n,Tu.indexOf(e.speed),i=>{e.speed=Tu[i]})}function FH(e,t){let n=t.target;if(t.ctrlKey||t.metaKey||t.altKey||n.matches("select, [type=number]"))return;let r={k:()=>e.toggle()," ":n.matches("body, canvas, [type=range]")?()=>e.toggle():void 0,",":()=>e.seek(e.tick-1),".":()=>e.seek(e.tick+1),p:()=>sm(e,-1),n:()=>sm(e,1)}[t.key.toLowerCase()];r&&t.preventDefault(),r?.()}function sm(e,t){let{tick:n,runs:i}=e,r=i.map(s=>{let o=s.named.get(e.chosen)?.changes,a=o?.length?o:s.changes,l=Uo(a.length,c=>a[c].tick<n+Math.max(t,0));return a[t>0?l:l-1]?.tick??t*Number.POSITIVE_INFINITY});e.seek(t>0?Math.min(...r):Math.max(...r))}var Kv=1e3;function PR(e,t){let n=new rm(e),{runs:i}=e,r=[...new Set(i.map(y=>y.scenario))].join(" and ");document.title=`${r} \xB7 Tickloom`;let s=i.map((y,m)=>{let g=`${gl(y.lastTick,"tick")} (${br(y.lastTick)})`;return[n.sided(m,`${y.name} \xB7 ${g} \xB7 ${y.plugins.join(", ")}`),ko[m]]}),o=n.isPair?Mr(s):K("p",{},s[0][0]),{picture:a,layers:l}=bR(n),c=n.names.length>0,u=i.flatMap((y,m)=>y.graphs.map(g=>Bu(g,n.isPair?Wi[m]:"",n.phases))),h=K("div",{class:n.isPair?"stage pair":"stage"},K("div",{class:"screen"},a,CR(n)),K("aside",{},l,c&&MR(n))),f=Iu(i.flatMap((y,m)=>y.warnings.map(g=>n.sided(m,g)))),d=i.flatMap((y,m)=>[IR(n,m),...y.notes.map(_l)]),p=t&&zu(K("div",{class:"figures"},...u),t);return[K("div",{class:"first"},K("header",{},K("h1",{},r),o),f,kH(n),h),zo(yl(BH(n),SR(n),p&&RR(n)),yl(c&&TR(n),p||RR(n))),Ce("About",K("div",{},...d),zH())]}function IR(e,t){return e.isPair&&K("h3",{},e.sided(t,e.runs[t].data.name))}function kH(e){let{comparison:t}=e.data;if(!t)return null;let n=t.setup.length>0&&_l(`In their set-up, ${t.setup.join("; ")}.`);if(!t.divergence)return K("div",{class:"parted"},K("b",{},"The runs are the same."),n);let{tick:i,entity:r,field:s,values:o,causes:a}=t.divergence,[l,c]=o.map(d=>K("code",{},d??"nothing")),u=wi(`tick ${i} (${br(i)})`,()=>e.seek(i)),h=[" at ",K("code",{},s),r&&` of ${r}`,": A has ",l,", B has ",c,"."],f=K("p",{},K("b",{},"The runs part in "),u,...h);return K("div",{class:"parted"},f,...a.map(_l),n)}function BH(e){let t=e.data.runs.flatMap(({lines:n},i)=>{let r=n.join(`
`).trim(),s=r.split(/((?:^.* {2}.*\n?)+)/m).map((o,a)=>o&&K("pre",{class:a%2===0&&"prose"},o));return r?[IR(e,i),In("Answer",K("div",{},...s))]:[]});return t.length>0&&Ce("Answer",...t)}function RR({data:{runs:e},isPair:t}){let n=e.map(s=>new Map(Object.entries(s.measures))),i=[...new Set(n.flatMap(s=>[...s.keys()]))];i.sort((s,o)=>Number(s.includes("."))-Number(o.includes(".")));let r=i.slice(0,Kv).map(s=>[s,...n.map(o=>Le(o.get(s),9))]);return i.length>Kv&&r.push([`and ${i.length-Kv} more`]),r.length>0&&Ce("Measures",In("Measures",Ei(t?["",...Wi]:[],r)))}function zH(){let e=[["Drag, in the scene","Turn; with Shift or two fingers, move"],["Space or K","Play or pause"],[", and .","A tick back or on"],["P and N","The previous or next phase change"],["Arrows, in the scene","Turn; with Shift, move"],["+, \u2212 and 0, in the scene","Zoom in, out, and back to the start"]];return K("details",{},K("summary",{},"Keys"),Ei([],e))}var LR=document.querySelector("main")??document.body;cb().then(e=>{an(LR,"runs"in e?PR(e.runs,e.mermaid):X2(e.results,e.mermaid))}).catch(e=>{an(LR,[K("p",{role:"alert"},`This page cannot be shown (${e}). Copy the file again, or open it in a newer browser.`)]),console.error(e)});})();
