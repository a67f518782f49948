import { z } from 'zod';
import type { IssueAddress } from '../../../core/text/links.js';
import { type GitHub, readResponse, allPages } from './client.js';
import { picturesIn } from '../../../core/text/markdown.js';
import { fetchPicture } from '../../http/picture.js';
import type { Issue } from '../../../core/result/issue.js';

const HOSTS = ['https://private-user-images.githubusercontent.com', 'https://user-images.githubusercontent.com'];
const UUID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/i;

const rendered = z.object({ body_html: z.string().nullish() });

/** An attachment's URL does not accept our token. The issue's HTML has a signed URL, which is valid for a few minutes. */
export function githubPictures(github: GitHub, { owner, repo, number }: IssueAddress): NonNullable<Issue['picture']> {
  const purpose = { to: `read the pictures of #${number}`, needs: 'issues: read' } as const;
  const request = { owner, repo, issue_number: number, mediaType: { format: 'html' } };
  const { issues } = github.octokit;
  const server = new URL(github.host.serverUrl);
  // Enterprise Server keeps attachments itself, or on its media subdomain.
  const isAttachment = ({ origin, pathname }: URL) =>
    HOSTS.includes(origin) ||
    origin === `${server.protocol}//media.${server.host}` ||
    (origin === server.origin && /^\/(?:user-attachments|storage)\//.test(pathname));

  async function signed(id: string): Promise<string | undefined> {
    const among = (pages: z.infer<typeof rendered>[]) =>
      pages.flatMap(({ body_html: html }) => picturesIn(html ?? '')).find(({ address }) => address.includes(id))
        ?.address;
    return (
      among([await readResponse(purpose, rendered, issues.get(request))]) ??
      among(await allPages(purpose, rendered, (page) => issues.listComments({ ...request, ...page })))
    );
  }

  return async (address) => {
    const id = URL.parse(address)?.origin === server.origin ? UUID.exec(address)?.[0] : undefined;
    return fetchPicture((id && (await signed(id))) ?? address, isAttachment, process.env);
  };
}
